// Which of the app's routes answers an address.
import type { Config } from '../core/config/index.js';
import { fallbackLocale } from '../core/site/languages.js';
import { splitPage } from '../core/site/links.js';
import { isPage } from '../server/redirects/paths.js';
import { contextOf, resolveVisit } from '../server/visit.js';
import { hasPagesIn } from './config.js';

const IMAGE = '/(icon|apple-icon|opengraph-image|twitter-image)\\d?';
/** A route group adds six letters to the name, and `generateImageMetadata` an id. */
const WITH_SUFFIX = `${IMAGE}(-\\w{6})?(/[^/]+)?$`;
const CONTENT_HASH = /^\?[\da-f]{16}\b/;

/** Whether this is the image of a file such as `app/icon.tsx`. Only Next's own query tells /icon-1a2b3c from /icon-design. */
export const isGeneratedFile = ({ pathname, search }: URL): boolean =>
  new RegExp(CONTENT_HASH.test(search) ? WITH_SUFFIX : `${IMAGE}$`).test(pathname);

/** Whether a path without a prefix lies under `app/[locale]/`. */
const needsPrefix = (path: string, url: URL): boolean =>
  isGeneratedFile(url) ? !new RegExp(`^${WITH_SUFFIX}`).test(path) : isPage(path);

interface Route {
  /** With any base path. */
  path: string;
  /** Another visitor may get another answer at this address. */
  isPersonal: boolean;
}

function readRoute(request: Request, config: Config, hasLocaleSegment: boolean): Route {
  const url = new URL(request.url);
  const { shell, settings } = contextOf(resolveVisit(request, config));
  const site = shell.store.get(shell.page.site);
  const { locale: prefix, path } = splitPage(site, url.pathname);
  // The bare home page redirects some visitors to their language.
  const isPersonal = !prefix && path === '/' && site.brand.hasLanguageMenu;
  const isOffered = (locale: string): boolean => hasPagesIn(locale, site, settings.config);
  if (!hasLocaleSegment || (prefix ? isOffered(prefix) : !needsPrefix(path, url)))
    return { path: url.pathname, isPersonal };

  // The prefix of a language that is not offered stays in the path, where no route has it.
  const inSite = prefix ? `/${prefix}${path}` : path;
  const locale = isOffered(site.locale) ? site.locale : fallbackLocale(site.brand);
  return { path: `${url.pathname.slice(0, -inSite.length)}/${locale}${inSite}`, isPersonal };
}

export function routeOf(request: Request, config: Config, hasLocaleSegment: boolean): Route {
  const route = readRoute(request, config, hasLocaleSegment);
  // A cookie or a forwarded host may have chosen a brand with other languages, and a CDN looks at neither.
  const headers = { Host: request.headers.get('Host') ?? '' };
  const usual = readRoute(new Request(request.url, { headers }), config, hasLocaleSegment);
  return { ...route, isPersonal: route.isPersonal || usual.isPersonal || route.path !== usual.path };
}
