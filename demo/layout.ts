import { renderHead, renderShell } from 'bh-shell/server';
import { html, raw } from 'hono/html';
import { CHAT } from './content/chat.js';
import { LANGUAGE_TAGS, sayAll } from './content/text.js';
import type { Html, DemoPage } from './page.js';
import { demoStrip } from './parts/demo-strip.js';
import { json } from './parts/json.js';
import { announcement, phoneField } from './parts/slotted.js';
import { DIST_PATH, type Inlined } from './static-files.js';
import type { DemoVisit } from './visit.js';

const FONTS = ['arimo', 'cormorant-garamond-ascii', 'newsreader-ascii'];
const STYLES = ['base', 'cards', 'pages', 'lot', 'widgets'];

/** The one place where the site's pages meet the shell. */
export function layout(page: DemoPage, visit: DemoVisit, inlined: Inlined): Html {
  const { brand, locale, site } = visit;
  // Only a German page needs the German texts.
  const config = { ...site.pageConfig, ...(locale !== 'de' && { messages: undefined }), brand, locale };
  const { header, footer } = renderShell(visit.shell, { pageLang: page.lang, variant: page.variant });
  const [headerStart, afterHeader] = header.split('</bh-header>');
  return html`<!doctype html>
    <html lang="${LANGUAGE_TAGS[page.lang]}" data-brand="${visit.brand}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        ${raw(`<script>${inlined.consentDefault}</script>`)} ${raw(renderHead(page.meta, visit.shell))}
        <script type="application/json" data-bh-config>
          ${json(config)}
        </script>
        <script src="${DIST_PATH}/bh-shell.js" async></script>
        ${raw(`<style>${inlined.reserveCss}</style>`)}
        ${FONTS.map((font) => html`<link rel="preload" href="${DIST_PATH}/assets/${font}.woff2" as="font" type="font/woff2" crossorigin />`)}
        ${STYLES.map((name) => html`<link rel="stylesheet" href="/static/${name}.css" />`)}
        <link rel="icon" href="/static/icon.svg" />
        <script type="application/json" id="chat-words" lang="${LANGUAGE_TAGS[visit.locale]}">
          ${json(sayAll(CHAT, visit.locale))}
        </script>
        <script type="module" src="/static/chat.js"></script>
        ${page.script && html`<script type="module" src="/static/${page.script}.js"></script>`}
      </head>
      <body>
        ${raw(headerStart)}${!page.variant && announcement(visit)}${raw(`</bh-header>${afterHeader}`)}
        <main id="main">${page.body}</main>
        ${raw(footer)} ${!page.variant && demoStrip(visit)}
        <bh-consent></bh-consent>
        <bh-modal-host>${page.slotted}${phoneField(visit)}</bh-modal-host>
        <script type="text/plain" class="optanon-category-C0002" src="/static/analytics.js"></script>
      </body>
    </html>`;
}
