/** How React and jotai ask a bundler for its mode. */
export const PRODUCTION = {
  'process.env.NODE_ENV': '"production"',
  '(import.meta.env ? import.meta.env.MODE : void 0)': '"production"',
};

export const SENTRY_GLOBALS = {
  // Sentry keeps its state in this global, and a host page's Sentry loader that finds it there never starts.
  __SENTRY__: '__BH_SENTRY__',
  __SENTRY_DEBUG__: 'false',
};
