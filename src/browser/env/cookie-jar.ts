import { cookieDomains, parseCookies, serializeCookie } from '../../core/cookies/header.js';
import { createMemoryJar } from '../../core/cookies/jar.js';
import type { CookieJar } from '../../core/env/cookie-jar.js';
import { attempt } from '../../core/lib/values.js';

export function createBrowserJar(): CookieJar {
  // Holds what the browser refuses to, as in a sandboxed frame.
  const memory = createMemoryJar();
  const domains = cookieDomains(location.hostname);
  let widest: string | undefined;

  const stored = (): string => attempt(() => document.cookie) ?? '';
  const set = (name: string, value: string, maxAge: number, domain: string): boolean => {
    const cookie = serializeCookie(name, value, maxAge, { domain, secure: location.protocol === 'https:' });
    attempt(() => (document.cookie = cookie));
    return parseCookies(stored()).get(name) === value;
  };
  // Only the browser knows which domains are public suffixes, such as co.uk.
  const accepts = (domain: string): boolean => {
    const name = `bh-probe${Math.random()}`;
    const accepted = set(name, '1', 1, domain);
    set(name, '', 0, domain);
    return accepted;
  };

  return {
    read: () => `${stored()}; ${memory.read()}`,
    write(name, value, maxAge, domain) {
      for (const other of ['', ...domains]) if (other !== domain) set(name, '', 0, other);
      memory.write(name, value, set(name, value, maxAge, domain) ? 0 : maxAge, '');
    },
    widestDomain: () => (widest ??= domains.find(accepts) ?? ''),
  };
}
