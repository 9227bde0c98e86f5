import { localePrefix } from '../../core/site/links.js';
import type { Site } from '../../core/site/site.js';
import { lightThemeCss, themeCss } from '../../themes/themes.js';
import { applySiteMode } from '../prefetch/flags.js';
import type { PathKind } from '../redirects/paths.js';
import { escapeHtml, startTag } from '../render/html.js';
import { contextOf, type Visit } from '../visit.js';
import css from './closed-page.css?inline';
import { HTML, isRead, NO_STORE } from './replies.js';
import { imageUrl } from '../../core/site/links.js';

/** Asks for the page until it is served, so that the notice is not reloaded under a reader's eyes meanwhile. */
const COME_BACK = `
const { next } = document.currentScript.dataset;
const asking = setInterval(async () => {
  if (document.hidden) return;
  const options = { method: 'HEAD', cache: 'no-store', redirect: 'manual', headers: { Accept: 'text/html' } };
  const reply = await fetch(next ?? location.href, options).catch(() => undefined);
  if (!reply || [502, 503, 504].includes(reply.status)) return;
  clearInterval(asking);
  if (next) location.assign(next);
  else location.reload();
}, 5000);
`;

function logoOf(site: Site): string {
  const { name, logo, wordmark, label } = site.brand;
  if (logo) return startTag('img', { src: imageUrl(site, logo), alt: name });
  return escapeHtml(wordmark) + (label && ` <small>${escapeHtml(label)}</small>`);
}

/**
 * The notice of full maintenance. It has no links, as each would lead to this page again.
 * Once the site is open it reloads, or goes to `next`.
 */
function closedPage(site: Site, next: string | undefined): string {
  const { brand, tag, dir, t } = site;
  const title = escapeHtml(t('unavailable'));
  return `<!doctype html>
${startTag('html', { lang: tag, dir })}
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(brand.name)}: ${title}</title>
<style>${css}${themeCss(brand.theme)}${lightThemeCss(brand.theme)}</style>
</head>
<body class="shell">
<header translate="no">${logoOf(site)}</header>
<main><h1>${title}</h1><p>${escapeHtml(t('maintenanceFull'))}</p></main>
${startTag('script', { 'data-next': next })}${COME_BACK}</script>
</body>
</html>`;
}

const RETRY_AFTER_SECONDS = 300;

/** An old stack's handler serves pages, images and scripts alike, so only the request can tell which it is. */
export const closesForMaintenance = (kind: PathKind, { headers }: Request): boolean =>
  kind === 'page' ||
  kind === 'page-file' ||
  (kind === 'handler' && /text\/html/.test(headers.get('Accept') ?? ''));

/** Under full maintenance, by config or else by flag, a notice stands in for every page. */
export function serveMaintenance(visit: Visit): Response | null {
  const { shell, request } = contextOf(visit);
  const { store } = shell;
  applySiteMode(visit);
  if (store.get(shell.maintenance) !== 'full') return null;

  const site = store.get(shell.page.site);
  // Reloading the answer to a form would send the form again, unasked.
  const next = isRead(request) ? undefined : `${site.baseUrl}${localePrefix(site, site.locale)}/`;
  return new Response(request.method === 'HEAD' ? null : closedPage(site, next), {
    status: 503,
    headers: {
      ...HTML,
      ...NO_STORE,
      'Retry-After': String(RETRY_AFTER_SECONDS),
      // For a browser that does not run the page's script.
      Refresh: `${RETRY_AFTER_SECONDS}${next ? `; url=${next}` : ''}`,
    },
  });
}
