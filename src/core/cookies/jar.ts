import type { CookieJar } from '../env/env.js';
import { parseCookies } from './header.js';

export function createMemoryJar(header = ''): CookieJar {
  const cookies = parseCookies(header);
  return {
    read: () => [...cookies].map((pair) => pair.join('=')).join('; '),
    write: (name, value, maxAge) => (maxAge > 0 ? cookies.set(name, value) : cookies.delete(name)),
    keepOnHost: () => undefined,
    widestDomain: () => '',
  };
}
