import { type Address, addressOf } from '../core/env/address.js';
import type { Env, ScriptFiles } from '../core/env/env.js';
import { attempt } from '../core/lib/values.js';
import { createWarn } from '../core/lib/warn.js';
import { createBrowserJar } from './cookies.js';

function readAddress(): Address {
  const alternates: Address['alternates'] = {};
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel~=alternate][hreflang]')) {
    alternates[link.hreflang] = link.href;
  }
  return { ...addressOf(location), hash: location.hash, lang: document.documentElement.lang, alternates };
}

export function createBrowserEnv(files?: ScriptFiles): Env {
  return {
    files,
    address: readAddress,
    cookies: createBrowserJar(),
    languages: navigator.languages,
    globalPrivacyControl: !!(navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl,
    storage: () => localStorage,
    fetch: (request, init) => fetch(request, init),
    navigate: (href) => location.assign(href),
    pushData: (entry) => attempt(() => ((window as { dataLayer?: object[] }).dataLayer ??= []).push(entry)),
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
