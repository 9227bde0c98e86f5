import type { ErrorsConfig } from '../config/integrations.js';
import { isUnder } from '../cookies/header.js';
import type { Address } from '../env/address.js';
import type { Breadcrumb, Foundation, Trail } from '../foundation/index.js';
import { randomHex } from '../lib/browser.lazy.js';
import { httpUrl } from '../lib/urls.js';

export function environmentOf(
  { origin, hostname }: Pick<Address, 'origin' | 'hostname'>,
  { preprodHost, previewDomain }: ErrorsConfig,
): string {
  if (hostname === preprodHost) return 'preprod';
  if (/:\d+$/.test(origin)) return 'local';
  return previewDomain && isUnder(hostname, previewDomain) ? 'vercel' : 'production';
}

type Traced = Pick<Foundation, 'store' | 'config' | 'page' | 'trail'>;

const MAX_BREADCRUMBS = 100;
const MAX_BAGGAGE = 8192;

export const traceIdOf = (trail: Trail): string => (trail.traceId ??= randomHex(16));

export function leaveBreadcrumb(
  { breadcrumbs }: Trail,
  category: Breadcrumb['category'],
  data: Breadcrumb['data'],
): void {
  if (breadcrumbs.push({ category, data, timestamp: Date.now() / 1000 }) > MAX_BREADCRUMBS)
    breadcrumbs.shift();
}

/** Only for localhost and the page's own origin: elsewhere a header that CORS does not allow fails the call. */
export function addTraceHeaders({ store, config, page, trail }: Traced, url: string, headers: Headers): void {
  const errors = store.get(config).errors;
  if (!errors?.dsn || headers.has('sentry-trace')) return;
  const address = store.get(page.address);
  const target = httpUrl(url, address.origin || undefined);
  if (target?.hostname !== 'localhost' && target?.origin !== address.origin) return;

  const traceId = traceIdOf(trail);
  const ours = Object.entries({
    environment: environmentOf(address, errors),
    public_key: new URL(errors.dsn).username,
    trace_id: traceId,
    sample_rate: 0,
    sampled: false,
  }).map(([name, value]) => `sentry-${name}=${value}`);
  const baggage = [headers.get('baggage'), ...ours].filter(Boolean).join();
  headers.set('sentry-trace', `${traceId}-${randomHex(8)}-0`);
  if (baggage.length <= MAX_BAGGAGE) headers.set('baggage', baggage);
}
