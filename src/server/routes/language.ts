import { httpUrl } from '../../core/lib/urls.js';
import { BUILT_IN_LOCALES, splitLocale } from '../../i18n/locales.js';
import { originOf, type Visit } from '../visit.js';
import { isRead, NO_STORE } from './replies.js';

/** Sends a visitor of the bare home page to the one in their language. */
export function redirectToLanguage(visit: Visit, url: URL): Response | null {
  const { shell, request } = originOf(visit);
  const { brand, baseUrl } = shell.store.get(shell.page.site);
  if (url.pathname !== '/' || !isRead(request) || !brand.hasLanguageMenu) return null;
  if (visit.preferredLocale === visit.locale) return null;

  // Without script the language menu stores no choice, and its link to the default language would bounce back.
  const from = httpUrl(request.headers.get('Referer'));
  const chosen = shell.store.get(shell.cookies.text('site-locale'));
  if (!chosen && from?.hostname === url.hostname && splitLocale(from.pathname, BUILT_IN_LOCALES).locale)
    return null;

  const base = httpUrl(baseUrl)?.hostname === url.hostname ? baseUrl : '';
  const Location = `${base}/${visit.preferredLocale}/${url.search}`;
  return new Response(null, { status: 307, headers: { ...visit.headers, ...NO_STORE, Location } });
}
