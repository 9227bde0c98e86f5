import { detectBrand, findBrand } from '../../core/config/resolve-brands.js';
import { oneOfText } from '../../core/config/rules.js';
import { httpUrl } from '../../core/lib/urls.js';
import { BUILT_IN_LOCALES, LOCALES, matchLocale } from '../../i18n/locales.js';
import { sha256 } from '../digest.js';
import { PARTS } from '../render/shell.js';
import type { Settings } from '../settings.js';
import { addressFrom, createRequestShell } from '../shell.js';
import { HTML, isRead, refusal } from './replies.js';

const CACHING = {
  'Cache-Control': 'public, max-age=300, stale-while-revalidate=3600, stale-if-error=86400',
  'Access-Control-Allow-Origin': '*',
};

/** Gives the fragment, or a refusal that repeats nothing of the query, since a page may include it as it is. */
function render(part: keyof typeof PARTS, query: URLSearchParams, settings: Settings): string | Response {
  const { brands, config } = settings;
  const [id, locale, path = '/'] = ['brand', 'locale', 'path'].map((key) => query.get(key) || undefined);
  const brand =
    findBrand(brands, id) ?? findBrand(brands, config.brand) ?? detectBrand(brands, undefined, '');
  if (id && !findBrand(brands, id)) return refusal(400, `brand must be ${oneOfText(brands.keys())}.`);
  if (locale && !matchLocale(locale, BUILT_IN_LOCALES))
    return refusal(400, `locale must be ${oneOfText(LOCALES)}.`);
  if (path[0] !== '/') return refusal(400, 'path must start with a slash.');

  const { pathname, search } = new URL(`http://page${path}`);
  const address = addressFrom({ hostname: httpUrl(brand.baseUrl)?.hostname ?? '', pathname, search });
  return PARTS[part](createRequestShell(settings, address), { brand: brand.id, locale });
}

/** The header or footer as a guest sees it. It depends on the query alone, so any cache may keep it. */
export async function serveFragment(
  request: Request,
  url: URL,
  settings: Settings,
): Promise<Response | null> {
  const part = /^\/_shell\/(header|footer)\/?$/.exec(url.pathname)?.[1] as keyof typeof PARTS | undefined;
  if (!part) return null;
  if (!isRead(request)) return refusal(405, 'A fragment takes GET or HEAD.', { Allow: 'GET, HEAD' });
  const html = render(part, url.searchParams, settings);
  if (html instanceof Response) return html;

  const ETag = `"${await sha256(html)}"`;
  const held = request.headers.get('If-None-Match');
  if (held === '*' || held?.includes(ETag))
    return new Response(null, { status: 304, headers: { ...CACHING, ETag } });
  return new Response(request.method === 'HEAD' ? null : html, { headers: { ...HTML, ...CACHING, ETag } });
}
