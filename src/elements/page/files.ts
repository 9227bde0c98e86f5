import type { CoreChunks } from '../../core/env.js';
import type { FontName } from '../../themes/fonts.js';

/** The lazy chunks and assets, wherever the build or a host's bundler put them. */
export interface Files extends CoreChunks {
  fonts: Record<FontName, URL>;
  socialIcons: URL;
  react(): Promise<typeof import('../base/hydrate.lazy.js')>;
  screens(): Promise<typeof import('../modal-host/screens.lazy.js')>;
  currencyFlags(): Promise<{ flagFiles: Partial<Record<string, URL>> }>;
  qrCode(): Promise<typeof import('../modal-host/qr-code.lazy.js')>;
  intercom(): Promise<typeof import('../../core/chat/intercom.lazy.js')>;
  head(): Promise<typeof import('../../core/page/set-page.lazy.js')>;
  flagSdk(): Promise<typeof import('../../core/flags/launchdarkly.lazy.js')>;
  errorSdk(): Promise<typeof import('../../core/errors/sentry.lazy.js')>;
  messageKeys(): Promise<typeof import('../../core/config/message-keys.lazy.js')>;
  background(): Promise<typeof import('./background.lazy.js')>;
}
