import { unstable_cache } from 'next/cache.js';
import { headers } from 'next/headers.js';
import { notFound } from 'next/navigation.js';
import { connection } from 'next/server.js';
import { cache } from 'react';
import { ASK_EVERY_MS, DOWNLOAD_TIMEOUT } from '../core/content/download.lazy.js';
import type { ContentCopy } from '../core/foundation/content.js';
import type { Shell } from '../core/shell.js';
import { fallbackLocale } from '../core/site/languages.js';
import { freshContent } from '../server/content.js';
import { prefetch, type PrefetchOptions } from '../server/prefetch/index.js';
import { type Settings, settingsOf } from '../server/settings.js';
import { homeUrl } from '../server/shell.js';
import { contextOf, resolveVisit, type Visit, visitAt } from '../server/visit.js';
import { usualBrand } from '../core/config/resolve-brands.js';
import { asConfig, type GivenConfig, hasPagesIn } from './config.js';
import { PATH_HEADER } from './path-header.js';

/** The visit that is being rendered, without any call. */
export async function readVisit(given: GivenConfig): Promise<Visit> {
  const config = asConfig(given);
  const received = new Headers(await headers());
  const path = received.get(PATH_HEADER);
  // Next also renders its 404 page for a script's call to /api/, which the proxy's matcher leaves out.
  if (!path?.startsWith('/') && received.get('Accept')?.includes('text/html')) {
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
  async (config: GivenConfig, ip?: string | null, timeout?: number, fetch?: PrefetchOptions['fetch']) => {
    // Next may give the headers to a prerender too, in which it allows no call and no clock.
    await connection();
    return prefetch(await readVisit(config), { ip, timeout, fetch });
  },
);

/** The visit, with the user, flags and region that arrive in time. It makes a route dynamic. */
export const getVisit = (config: GivenConfig, { ip, timeout, fetch }: PrefetchOptions = {}): Promise<Visit> =>
  prefetchOnce(config, ip, timeout, fetch);

/** A guest at the home page of one language. It reads no request, so a route that uses it stays static. */
export function guestVisit(config: GivenConfig, given: string | undefined): Visit {
  const settings = settingsOf(asConfig(config));
  const brand = usualBrand(settings.config);
  const locale = given ?? fallbackLocale(brand);
  // Any first segment fills `[locale]`, such as that of a missing /favicon.ico.
  if (!hasPagesIn(locale, { brand, locales: settings.locales }, settings.config)) notFound();
  const url = homeUrl(brand, locale);
  return visitAt(url, new Request(url), settings);
}

const staticShells = new WeakSet<Shell>();

export const isStatic = (visit: Visit): boolean => staticShells.has(contextOf(visit).shell);

/**
 * The content file, by way of Next's cache: a static page may make no other call. The cache also has Next render the
 * page again when the copy is a minute old.
 */
async function staticContent(settings: Settings): Promise<ContentCopy | undefined> {
  const { baseUrl } = usualBrand(settings.config);
  // No visitor waits for a build.
  const options = process.env.NEXT_PHASE === 'phase-production-build' ? { timeout: DOWNLOAD_TIMEOUT } : {};
  // The cache outlives a build, and the next one must not start from this one's copy.
  const key = ['bh-shell', baseUrl, settings.config.contentUrl, performance.timeOrigin].map(String);
  const ask = async (): Promise<{ copy?: ContentCopy }> => ({
    copy: await freshContent(settings, baseUrl, options),
  });
  return (await unstable_cache(ask, key, { revalidate: ASK_EVERY_MS / 1000 })()).copy;
}

/** A guest's visit, for a layout whose HTML all visitors share. A locale that the brand does not offer ends in Next's 404. */
export async function staticVisit(config: GivenConfig, locale?: string): Promise<Visit> {
  const visit = guestVisit(config, locale);
  const { shell, settings } = contextOf(visit);
  if (settings.config.contentUrl) shell.store.set(shell.content, await staticContent(settings));
  staticShells.add(shell);
  return visit;
}
