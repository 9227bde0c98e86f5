import { detectBrand, findBrand } from '../../core/config/resolve-brands.js';
import { oneOfText } from '../../core/config/rules.js';
import { httpUrl } from '../../core/lib/urls.js';
import { matchLocale } from '../../i18n/locales.js';
import { createBoundedCache } from '../bounded-cache.js';
import { sha256 } from '../digest.js';
import { PARTS } from '../render/shell.js';
import type { Settings } from '../settings.js';
import { addressFrom, createRequestShell } from '../shell.js';
import { HTML, isRead, refusal } from './replies.js';

type Part = keyof typeof PARTS;
type Choices = Partial<Record<(typeof PARAMETERS)[number], string>>;
type FragmentRoute = (request: Request, path: string, query: URLSearchParams) => Promise<Response | null>;

interface Fragment {
  body: Uint8Array<ArrayBuffer>;
  ETag: string;
}

const PARAMETERS = ['brand', 'locale', 'variant', 'path'] as const;
const CACHE_BYTES = 16 * 1024 * 1024;
const CACHING = {
  'Cache-Control': 'public, max-age=300, stale-while-revalidate=3600, stale-if-error=86400',
  'Access-Control-Allow-Origin': '*',
};

/** It repeats nothing of the query, since a page may include the refusal as it is. */
function complaintAbout(
  { brand, locale, variant, path = '/' }: Choices,
  { brands, locales }: Settings,
): string | undefined {
  if (brand && !findBrand(brands, brand)) return `brand must be ${oneOfText(brands.keys())}.`;
  if (locale && !matchLocale(locale, locales)) return `locale must be ${oneOfText(locales.keys())}.`;
  if (variant && variant.trim().toLowerCase() !== 'simple') return 'variant must be simple, or left out.';
  return path[0] === '/' ? undefined : 'path must start with a slash.';
}

async function render(part: Part, choices: Choices, settings: Settings): Promise<Fragment> {
  const { brands, config } = settings;
  const { brand: id, locale, variant, path = '/' } = choices;
  const brand = findBrand(brands, id ?? config.brand) ?? detectBrand(brands, undefined, '');
  const { pathname, search } = new URL(`http://page${path}`);
  const address = addressFrom({ hostname: httpUrl(brand.baseUrl)?.hostname ?? '', pathname, search });
  const attributes = { brand: brand.id, locale, variant: variant && 'simple' };
  const html = PARTS[part](createRequestShell(settings, address), attributes);
  return { body: new TextEncoder().encode(html), ETag: `"${await sha256(html)}"` };
}

function reply(request: Request, { body, ETag }: Fragment): Response {
  const held = request.headers.get('If-None-Match');
  if (held === '*' || held?.includes(ETag)) {
    return new Response(null, { status: 304, headers: { ...CACHING, ETag } });
  }
  return new Response(request.method === 'HEAD' ? null : body, { headers: { ...HTML, ...CACHING, ETag } });
}

/** Serves the header and footer as a guest sees them. They depend on the query alone, so any cache may keep them. */
export function createFragmentRoute(settings: Settings): FragmentRoute {
  const rendered = createBoundedCache<Fragment>(CACHE_BYTES);
  return async (request, path, query) => {
    const part = /^\/_shell\/(header|footer)\/?$/.exec(path)?.[1] as Part | undefined;
    if (!part) return null;
    if (!isRead(request)) return refusal(405, 'A fragment takes GET or HEAD.', { Allow: 'GET, HEAD' });
    const choices = Object.fromEntries(PARAMETERS.map((name) => [name, query.get(name) || undefined]));
    const complaint = complaintAbout(choices, settings);
    if (complaint) return refusal(400, complaint);

    // The year is in the footer's copyright.
    const key = JSON.stringify([part, choices, new Date().getFullYear()]);
    const fragment = rendered.get(key) ?? (await render(part, choices, settings));
    rendered.set(key, fragment, fragment.body.length);
    return reply(request, fragment);
  };
}
