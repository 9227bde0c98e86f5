import { httpUrl } from '../../core/lib/urls.js';
import { splitPage } from '../../core/site/links.js';
import type { Redirect } from '../redirects/engine.js';
import type { Place } from '../redirects/places.js';
import type { Settings } from '../settings.js';
import { contextOf, type Visit, visitAt } from '../visit.js';
import { isRead, NO_STORE } from './replies.js';

const isBareHome = ({ host, path }: Place): boolean => path === `${host.roots[0]}/`;

function hasLanguages(visit: Visit): boolean {
  const { shell, request } = contextOf(visit);
  return isRead(request) && shell.store.get(shell.page.site).brand.hasLanguageMenu;
}

/** Without script the language menu stores no choice, and its link to the default language would bounce back. */
function cameByLanguageMenu(visit: Visit, url: URL): boolean {
  const { shell, request } = contextOf(visit);
  const from = httpUrl(request.headers.get('Referer'));
  if (from?.hostname !== url.hostname || shell.store.get(shell.cookies.text('site-locale'))) return false;
  return !!splitPage(shell.store.get(shell.page.site), from.pathname).locale;
}

/** No cache may keep a redirect that depends on the visitor's language. */
const personalRedirect = (visit: Visit, status: number, Location: string): Response =>
  new Response(null, { status, headers: { ...visit.headers, ...NO_STORE, Location } });

/** Sends a visitor of the bare home page to the one in their language, if the brand offers it. */
export function redirectToLanguage(visit: Visit, place: Place, url: URL): Response | null {
  if (!isBareHome(place) || !hasLanguages(visit)) return null;
  if (visit.preferredLocale === visit.locale || cameByLanguageMenu(visit, url)) return null;
  const home = `${place.host.origin}${place.path}${visit.preferredLocale}/`;
  return personalRedirect(visit, 307, home + url.search + url.hash);
}

/** Answers a redirect that ends at a bare home page with that page's choice of language, to save a hop. */
export function joinLanguage(
  { target, status, location }: Redirect,
  request: Request,
  from: URL,
  settings: Settings,
): Response | null {
  if (!target || !location || !isBareHome(target)) return null;
  const url = new URL(location, from);
  const { brand } = settings.config;
  // A config that names its brand describes one site, and cannot say what another brand's would choose.
  if (brand && brand !== target.host.brand && url.hostname !== from.hostname) return null;
  const visit = visitAt(url, request, settings);
  // A cookie may choose a brand that has languages, or one that has none.
  if (!hasLanguages(visit)) return new Response(null, { status, headers: { ...visit.headers, location } });
  return redirectToLanguage(visit, target, url) ?? personalRedirect(visit, status, location);
}
