import { createBrowserJar } from './cookies/jar.js';
import { createWarn, type CoreChunks, type Env } from './env.js';
import { addressOf, type Address } from './routes/address.js';
import { attempt } from './values.js';

function readAddress(): Address {
  const alternates: Address['alternates'] = {};
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel~=alternate][hreflang]')) {
    alternates[link.hreflang] = link.href;
  }
  return { ...addressOf(location), lang: document.documentElement.lang, alternates };
}

export function createBrowserEnv(chunks: CoreChunks): Env {
  return {
    address: readAddress,
    cookies: createBrowserJar(),
    languages: navigator.languages,
    globalPrivacyControl: !!(navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl,
    storage: () => localStorage,
    fetch: (request, init) => fetch(request, init),
    navigate: (href) => location.assign(href),
    pushData: (entry) => attempt(() => ((window as { dataLayer?: object[] }).dataLayer ??= []).push(entry)),
    chunks,
    emit: (name, detail, { cancelable, source = document } = {}) =>
      source.dispatchEvent(new CustomEvent(name, { detail, cancelable, bubbles: true, composed: true })),
    warn: createWarn(),
    ready: new Promise<unknown>((resolve) => {
      if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', resolve);
      else resolve(null);
    }),
    signal: new AbortController().signal,
  };
}
