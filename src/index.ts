import { createServerStub } from './browser/script-api/server-stub.js';
import type { BhShell } from './browser/script-api/types.js';
import { start } from './browser/start.js';
import { locateFiles } from './files.js';

export type { ModalName, TagAttributes } from './browser/features/index.js';
export type { ShellElement } from './browser/script-api/types.js';
export type { BhShell, ShellState } from './browser/script-api/types.js';
export type { AuthProvider, CaptchaProvider, LoginReply } from './core/auth/provider.js';
export type { Persona } from './core/auth/state.js';
export type { ChatProvider } from './core/chat/provider.js';
export type { BrandConfig } from './core/config/brands.js';
export type { Consent } from './core/config/consent.js';
export type { Content } from './core/config/content.js';
export type { MenuItem } from './core/config/menus.js';
export type { Config } from './core/config/index.js';
export type { ShellEventMap } from './core/env/events.js';
export type { FlagStatus } from './core/flags/state.js';
export { type ImageOptions, imageSources, type ImageSources } from './core/head/images.js';
export type { PageMeta } from './core/head/meta.lazy.js';
export type { RequestOptions } from './core/http/client.lazy.js';
export type { RequestError } from './core/http/reply.js';
export type { Customer } from './core/lib/customer.js';
export type { SearchProvider, Suggestion } from './core/search/provider.js';
export type { Locale } from './i18n/locales.js';

// A simulated DOM, as in a host's unit tests, has a document but no fonts.
const inBrowser = typeof document === 'object' && 'fonts' in document;

/** The script API. Importing it defines the elements in a browser, and does nothing on a server. */
export const shell: BhShell = inBrowser ? start(locateFiles()) : createServerStub();
