import { renderHead, renderShell } from 'bh-shell/server';
import { html, raw } from 'hono/html';
import { CHAT } from './content/chat.js';
import { LANGUAGE_TAGS, sayAll } from './content/text.js';
import { demoStrip } from './parts/demo-strip.js';
import { json } from './parts/json.js';
import { footerNote, phoneField } from './parts/slotted.js';
import { DIST_PATH, type Inlined } from './site/files.js';
import type { DemoPage, DemoVisit, Html } from './site/visit.js';

const FONTS = ['arimo', 'cormorant-garamond-ascii', 'newsreader-ascii'];
const STYLES = ['base', 'cards', 'pages', 'lot', 'widgets'];

/** The one place where the site's pages meet the shell. */
export function layout(page: DemoPage, visit: DemoVisit, inlined: Inlined): Html {
  const { brand, site, ip } = visit;
  const { locale } = visit.shell;
  // A page needs only its own language's texts.
  const texts = site.pageConfig.messages?.[locale];
  const config = { ...site.pageConfig, messages: texts && { [locale]: texts }, brand, locale };
  if (ip) config.endpoints = { ...config.endpoints, region: `/api/geoip/v1/region/?ip=${ip}` };
  const isFlagship = brand === 'main' && !page.variant;
  const { header, footer } = renderShell(visit.shell, {
    pageLang: page.lang,
    variant: page.variant,
    sticky: isFlagship,
    overlay: page.hasOverlay,
  });
  const extra = isFlagship ? footerNote(visit).toString() : '';
  return html`<!doctype html>
    <html lang="${LANGUAGE_TAGS[page.lang]}" data-brand="${visit.brand}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        ${raw(renderHead(page.meta, visit.shell))}
        <script type="application/json" data-bh-config>
          ${json(config)}
        </script>
        ${raw(`<script>${inlined.consentDefault}</script>`)}
        <script src="${DIST_PATH}/bh-shell.js" async></script>
        ${raw(`<style>${inlined.reserveCss}</style>`)}
        ${FONTS.map((font) => html`<link rel="preload" href="${DIST_PATH}/assets/${font}.woff2" as="font" type="font/woff2" crossorigin />`)}
        ${STYLES.map((name) => html`<link rel="stylesheet" href="/static/${name}.css" />`)}
        <link rel="icon" href="/static/icon.svg" />
        <script type="application/json" id="chat-words" lang="${LANGUAGE_TAGS[visit.locale]}">
          ${json(sayAll(CHAT, visit.locale))}
        </script>
        <script type="module" src="/static/chat.js"></script>
        <script type="module" src="/static/data-layer.js"></script>
        ${page.script && html`<script type="module" src="/static/${page.script}.js"></script>`}
      </head>
      <body>
        ${raw(header)}
        <main id="main">${page.body}</main>
        ${raw(footer.replace(/<\/bh-footer>$/, (end) => extra + end))} ${!page.variant && demoStrip(visit)}
        <bh-consent></bh-consent>
        <bh-modal-host>${page.slotted}${phoneField(visit)}</bh-modal-host>
        <script type="text/plain" class="optanon-category-C0002" src="/static/analytics.js"></script>
      </body>
    </html>`;
}
