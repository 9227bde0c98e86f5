import { headers } from 'next/headers.js';
import { cache } from 'react';
import type { Config } from '../core/config/types.js';
import { prefetch, type PrefetchOptions } from '../server/prefetch/index.js';
import { settingsOf } from '../server/settings.js';
import { resolveVisit, type Visit } from '../server/visit.js';
import { PATH_HEADER } from './path-header.js';

/** The visit that is being rendered, without any call. */
export async function readVisit(config: Config): Promise<Visit> {
  const received = new Headers(await headers());
  const path = received.get(PATH_HEADER);
  if (!path?.startsWith('/')) {
    settingsOf(config).warn(
      'A page was rendered as the home page, since createProxy(config) did not see its request. Check proxy.ts and its matcher.',
    );
  }
  // The public host is in the Host header.
  return resolveVisit(
    new Request(`http://localhost${path?.startsWith('/') ? path : '/'}`, { headers: received }),
    config,
  );
}

// React compares arguments by identity, so the options come one by one.
const prefetchOnce = cache(
  async (config: Config, ip?: string | null, timeout?: number, fetch?: PrefetchOptions['fetch']) =>
    prefetch(await readVisit(config), { ip, timeout, fetch }),
);

/** The visit, with the user, flags and region that arrive in time. Layouts and pages of one request share it. */
export const getVisit = (config: Config, { ip, timeout, fetch }: PrefetchOptions = {}): Promise<Visit> =>
  prefetchOnce(config, ip, timeout, fetch);
