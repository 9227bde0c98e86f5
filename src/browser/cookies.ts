import { cookieDomains, parseCookies, serializeCookie } from '../core/cookies/header.js';
import type { CookieJar } from '../core/env/env.js';
import { attempt } from '../core/lib/values.js';

export function createBrowserJar(): CookieJar {
  /** What the browser refused to store, as in a sandboxed frame, and the value that it kept instead. */
  const refused = new Map<string, { value: string; kept: string | undefined }>();
  const domains = cookieDomains(location.hostname);
  let widest: string | undefined;

  const header = (): string => attempt(() => document.cookie) ?? '';
  const stored = (name: string): string | undefined => parseCookies(header()).get(name);
  const set = (name: string, value: string, maxAge: number, domain: string): void => {
    const cookie = serializeCookie(name, value, maxAge, { domain, secure: location.protocol === 'https:' });
    attempt(() => (document.cookie = cookie));
  };
  // Only the browser knows which domains are public suffixes, such as co.uk.
  const accepts = (domain: string): boolean => {
    const name = `bh-probe${Math.random()}`;
    set(name, '1', 1, domain);
    const accepted = !!stored(name);
    set(name, '', 0, domain);
    return accepted;
  };

  return {
    read() {
      // Whatever another tab has written since is newer.
      for (const [name, { kept }] of refused) if (stored(name) !== kept) refused.delete(name);
      return [header(), ...[...refused].map(([name, { value }]) => `${name}=${value}`)].join('; ');
    },
    write(name, value, maxAge, domain) {
      const before = stored(name);
      if (before !== undefined)
        for (const other of ['', ...domains]) if (other !== domain) set(name, '', 0, other);
      set(name, value, maxAge, domain);
      const kept = stored(name);
      // A third value is no refusal: another tab wrote it just now.
      const wasRefused = maxAge > 0 && kept !== value && (kept === before || kept === undefined);
      if (wasRefused) refused.set(name, { value, kept });
      else refused.delete(name);
    },
    keepOnHost(name, maxAge) {
      // A script cannot read a cookie's scope, but it can see whether deleting the wider ones took the value away.
      const before = header();
      const value = parseCookies(before).get(name);
      for (const domain of domains) set(name, '', 0, domain);
      const left = stored(name);
      // A value that was not there before is another tab's, and newer.
      const wasWider = left === undefined || (left !== value && before.includes(`${name}=${left}`));
      if (value && wasWider) set(name, value, maxAge, '');
    },
    widestDomain: () => (widest ??= domains.find(accepts) ?? ''),
  };
}

/** Calls back when cookies may have changed: in this tab, another one, or on a sibling subdomain. */
export function watchCookies(listener: () => void, signal: AbortSignal): void {
  const { cookieStore } = window as { cookieStore?: EventTarget };
  cookieStore?.addEventListener('change', listener, { signal });
  for (const type of ['pageshow', 'focus', 'visibilitychange']) addEventListener(type, listener, { signal });
  // Even the Cookie Store fires no timely event for a cookie that runs out.
  const timer = setInterval(() => document.hidden || listener(), cookieStore ? 5000 : 1000);
  signal.addEventListener('abort', () => clearInterval(timer));
}
