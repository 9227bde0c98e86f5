import type { BhShell } from './elements/page/api-types.js';
import { createInertApi } from './elements/page/inert-api.js';
import { start } from './elements/start.js';
import { locateFiles } from './files.js';

export type { Customer, Persona } from './core/auth/state.js';
export type { ChatProvider } from './core/chat/provider.js';
export type { BrandConfig, Config } from './core/config/types.js';
export type { Consent } from './core/consent/groups.js';
export type { ShellEventMap } from './core/events.js';
export type { FlagStatus } from './core/flags/state.js';
export type { RequestOptions } from './core/http/client.lazy.js';
export type { RequestError } from './core/http/error.js';
export type { ModalName } from './core/modals/state.js';
export { imageSources, type ImageOptions, type ImageSources } from './core/page/images.js';
export type { PageMeta } from './core/page/meta.lazy.js';
export type { BhShell, ShellState } from './elements/page/api-types.js';
export type { ShellElement } from './elements/page/globals.js';
export type { TagAttributes } from './elements/tags.js';
export type { Locale } from './i18n/locales.js';

// A simulated DOM, as in a host's unit tests, has a document but no fonts.
const inBrowser = typeof document === 'object' && 'fonts' in document;

/** The script API. Importing it defines the elements in a browser, and does nothing on a server. */
export const shell: BhShell = inBrowser ? start(locateFiles()) : createInertApi();
