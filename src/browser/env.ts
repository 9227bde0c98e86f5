import { type Address, addressOf } from '../core/env/address.js';
import type { Env, ScriptFiles } from '../core/env/env.js';
import { httpUrl, loadedUrl } from '../core/lib/urls.js';
import { attempt } from '../core/lib/values.js';
import { createWarn } from '../core/lib/warn.js';
import { createBrowserJar } from './cookies.js';

/** Names a page by its path, and by those of its parameters that its translations' addresses have too. */
function pageName({ origin, pathname, searchParams }: URL, translations: URL[]): string {
  const telling = [...searchParams].filter(([name]) =>
    translations.some((url) => url.searchParams.has(name)),
  );
  return origin + pathname + telling.sort().join();
}

/** Gives a function that reads the page's `hreflang` links, unless a router has left them behind from an earlier page. */
function createAlternatesReader(): () => Address['alternates'] {
  const owners = new Map<string, string>();
  let loadedAt = loadedUrl();
  return () => {
    const links = [...document.querySelectorAll<HTMLLinkElement>('link[rel~=alternate][hreflang]')];
    const urls = links.flatMap(({ href }) => httpUrl(href) ?? []);
    const [key, here] = [urls.join(), pageName(new URL(location.href), urls)];
    if (urls.some((url) => pageName(url, urls) === here)) owners.set(key, here);
    else if (!owners.has(key)) owners.set(key, loadedAt ? pageName(loadedAt, urls) : here);
    loadedAt = undefined;
    return owners.get(key) === here
      ? Object.fromEntries(links.map((link) => [link.hreflang, link.href]))
      : {};
  };
}

export const sendsPrivacySignal = (): boolean =>
  !!(navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl;

export const pushData = (entry: object): void =>
  void attempt(() => ((window as { dataLayer?: object[] }).dataLayer ??= []).push(entry));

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
    globalPrivacyControl: sendsPrivacySignal(),
    storage: () => localStorage,
    fetch: (request, init) => fetch(request, init),
    navigate: (href) => location.assign(href),
    pushData,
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
