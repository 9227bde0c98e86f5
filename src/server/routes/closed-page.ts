import type { Site } from '../../core/site/site.js';
import { themeCss } from '../../themes/themes.js';
import { escapeHtml, startTag } from '../render/html.js';
import css from './closed-page.css?inline';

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

function logoOf({ brand, baseUrl }: Site): string {
  const { name, logo, wordmark, label } = brand;
  if (logo) return startTag('img', { src: logo[0] === '/' ? baseUrl + logo : logo, alt: name });
  return escapeHtml(wordmark) + (label && ` <small>${escapeHtml(label)}</small>`);
}

/**
 * The notice of full maintenance. It has no links, as each would lead to this page again.
 * Once the site is open it reloads, or goes to `next`.
 */
export function closedPage(site: Site, next: string | undefined): string {
  const { brand, tag, t } = site;
  const title = escapeHtml(t('unavailable'));
  return `<!doctype html>
${startTag('html', { lang: tag })}
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(brand.name)}: ${title}</title>
<style>${css}${themeCss(brand.theme)}</style>
</head>
<body class="shell">
<header translate="no">${logoOf(site)}</header>
<main><h1>${title}</h1><p>${escapeHtml(t('maintenanceFull'))}</p></main>
${startTag('script', { 'data-next': next })}${COME_BACK}</script>
</body>
</html>`;
}
