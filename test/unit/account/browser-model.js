import { parseCookies } from '../../../src/core/cookies/header.js';

/** One browser's cookies, for the hosts of one domain. `jarOf(host)` is what a script on that host gets. */
export function createCookieStore() {
  const scopes = new Map();
  const scope = (name) => scopes.get(name) ?? scopes.set(name, new Map()).get(name);
  const header = (host) => [...scope('example.com'), ...scope(host)].map((pair) => pair.join('=')).join('; ');
  return {
    header,
    get: (host, name) => parseCookies(header(host)).get(name),
    jarOf: (host) => ({
      read: () => header(host),
      write(name, value, maxAge, domain) {
        for (const each of ['example.com', host]) scope(each).delete(name);
        if (maxAge > 0) scope(domain || host).set(name, value);
      },
      keepOnHost: () => undefined,
      widestDomain: () => 'example.com',
    }),
  };
}
