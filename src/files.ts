import type { Files } from './elements/page/files.js';

/** Every name here is a literal, or a host's bundler would lose the file. */
export const locateFiles = (): Files => ({
  fonts: {
    body: new URL('../assets/arimo.woff2', import.meta.url),
    heading: new URL('../assets/newsreader.woff2', import.meta.url),
    wordmark: new URL('../assets/cormorant-garamond.woff2', import.meta.url),
  },
  socialIcons: new URL('../assets/social.svg', import.meta.url),
  react: () => import('./elements/base/hydrate.lazy.js'),
  screens: () => import('./elements/modal-host/screens.lazy.js'),
  currencyFlags: () => import('./currency-flags.lazy.js'),
  qrCode: () => import('./elements/modal-host/qr-code.lazy.js'),
  intercom: () => import('./core/chat/intercom.lazy.js'),
  head: () => import('./core/page/set-page.lazy.js'),
  flagSdk: () => import('./core/flags/launchdarkly.lazy.js'),
  errorSdk: () => import('./core/errors/sentry.lazy.js'),
  api: () => import('./core/api.lazy.js'),
  messageKeys: () => import('./core/config/message-keys.lazy.js'),
  background: () => import('./elements/page/background.lazy.js'),
});
