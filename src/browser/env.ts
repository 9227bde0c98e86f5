import { type Address, addressOf } from '../core/env/address.js';
import type { Env, ScriptFiles } from '../core/env/env.js';
import { attempt } from '../core/lib/values.js';
import { createWarn } from '../core/lib/warn.js';
import { createBrowserJar } from './cookies.js';

/** Gives a function that reads the page's `hreflang` links, unless a router has left them behind from an earlier page. */
function createAlternatesReader(): () => Address['alternates'] {
  const firstSeenAt = new Map<string, string>();
  return () => {
    const links = [...document.querySelectorAll<HTMLLinkElement>('link[rel~=alternate][hreflang]')];
    const hrefs = links.map(({ href }) => href);
    const all = hrefs.join();
    // A query tells pages apart only where the links have one too.
    const here = location.origin + location.pathname + (all.includes('?') ? location.search : '');
    if (!firstSeenAt.has(all) || hrefs.includes(here)) firstSeenAt.set(all, here);
    return firstSeenAt.get(all) === here
      ? Object.fromEntries(links.map((link) => [link.hreflang, link.href]))
      : {};
  };
}

export function createBrowserEnv(files?: ScriptFiles): Env {
  const readAlternates = createAlternatesReader();
  return {
    files,
    address: () => ({
      ...addressOf(location),
      hash: location.hash,
      lang: document.documentElement.lang,
      alternates: readAlternates(),
    }),
    now: () => Date.now(),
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
