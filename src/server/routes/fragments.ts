import { LRUCache } from 'lru-cache';
import { findBrand, type Brand, resolveBrands, usualBrand } from '../../core/config/resolve-brands.js';
import { oneOf } from '../../core/config/rules.js';
import { attributeText } from '../../elements/runtime/element.js';
import { matchLocale } from '../../i18n/locales.js';
import { sha256 } from '../digest.js';
import { PARTS } from '../render/shell.js';
import type { Settings } from '../settings.js';
import { guestShell } from '../shell.js';
import { HTML, isRead, refusal } from './replies.js';
import { isOnNow } from '../../core/site/announcement.js';
import { freshContent } from '../content.js';
import type { UpstreamOptions } from '../upstream.js';
import { withContent, type ContentCopy } from '../../core/foundation/content.js';

type Part = keyof typeof PARTS;
type Choices = Partial<Record<(typeof PARAMETERS)[number], string>>;
type FragmentRoute = (request: Request, path: string, query: URLSearchParams) => Promise<Response | null>;

interface Fragment {
  body: Uint8Array<ArrayBuffer>;
  ETag: string;
}

const PARAMETERS = ['brand', 'locale', 'variant', 'path', 'sticky', 'overlay'] as const;
const CACHE_BYTES = 16 * 1024 * 1024;
const CACHING = {
  'Cache-Control': 'public, max-age=300, stale-while-revalidate=3600, stale-if-error=86400',
  'Access-Control-Allow-Origin': '*',
};

/** It repeats nothing of the query, since a page may include the refusal as it is. */
function whyRefused(
  { brand, locale, variant, path = '/', sticky, overlay }: Choices,
  { brands, locales }: Settings,
): string | undefined {
  if (brand && !findBrand(brands, brand)) return `brand must be ${oneOf(brands.keys()).expected}.`;
  if (locale && !matchLocale(locale, locales)) return `locale must be ${oneOf(locales.keys()).expected}.`;
  if (variant && variant.trim().toLowerCase() !== 'simple') return 'variant must be simple, or left out.';
  if (sticky && !/^(true|false|hide)$/.test(sticky)) return 'sticky must be true, false or hide.';
  if (overlay && !/^(true|false)$/.test(overlay)) return 'overlay must be true or false.';
  return path[0] === '/' ? undefined : 'path must start with a slash.';
}

async function render(
  part: Part,
  choices: Choices,
  brand: Brand,
  settings: Settings,
  copy?: ContentCopy,
): Promise<Fragment> {
  const { locale, variant, path = '/', sticky, overlay } = choices;
  const html = PARTS[part](guestShell(settings, brand, path, copy), {
    brand: brand.id,
    locale,
    variant: variant && 'simple',
    sticky: sticky === 'hide' ? sticky : attributeText(sticky === 'true'),
    overlay: attributeText(overlay === 'true'),
  });
  return { body: new TextEncoder().encode(html), ETag: `"${await sha256(html)}"` };
}

function reply(request: Request, { body, ETag }: Fragment): Response {
  const held = request.headers.get('If-None-Match');
  if (held === '*' || held?.includes(ETag)) {
    return new Response(null, { status: 304, headers: { ...CACHING, ETag } });
  }
  return new Response(request.method === 'HEAD' ? null : body, { headers: { ...HTML, ...CACHING, ETag } });
}

/** Serves the header and footer as a guest sees them. They depend on no header, so any cache may keep them. */
export function createFragmentRoute(settings: Settings, options: UpstreamOptions): FragmentRoute {
  const rendered = new LRUCache<string, Fragment>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ body }, key) => body.length + key.length,
  });
  return async (request, path, query) => {
    const part = /^\/_shell\/(header|footer)\/?$/.exec(path)?.[1] as Part | undefined;
    if (!part) return null;
    if (!isRead(request)) return refusal(405, 'A fragment takes GET or HEAD.', { Allow: 'GET, HEAD' });
    const choices = Object.fromEntries(PARAMETERS.map((name) => [name, query.get(name) || undefined]));
    // As an attribute does, a bare one means true.
    for (const name of ['sticky', 'overlay']) if (query.has(name)) choices[name] ??= 'true';
    const reason = whyRefused(choices, settings);
    if (reason) return refusal(400, reason);

    const { brands, config } = settings;
    const brand = findBrand(brands, choices.brand) ?? usualBrand(config);
    const copy = await freshContent(settings, brand.baseUrl, options);
    const { announcement } = resolveBrands(withContent(config, copy)).get(brand.id) as Brand;
    // What changes with time: the content, the announcement, and the year in the footer's copyright.
    const times = [copy?.fetchedAt, announcement && isOnNow(announcement), new Date().getFullYear()];
    const key = JSON.stringify([part, choices, times]);
    const fragment = rendered.get(key) ?? (await render(part, choices, brand, settings, copy));
    rendered.set(key, fragment);
    return reply(request, fragment);
  };
}
