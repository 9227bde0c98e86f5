import { renderHead, renderShell } from 'bh-shell/server';
import { html, raw } from 'hono/html';
import { LANGUAGE_TAGS } from './content/text.js';
import type { Html, Page } from './page.js';
import { demoStrip } from './parts/demo-strip.js';
import { DIST_PATH } from './static-files.js';
import type { Visit } from './visit.js';

const FONTS = ['arimo', 'cormorant-garamond', 'newsreader'];
const STYLES = ['base', 'cards', 'pages', 'widgets'];

/** JSON that cannot end its script element. */
const json = (value: unknown): Html => raw(JSON.stringify(value).replaceAll('<', '\\u003c'));

/** The one place where the site's pages meet the shell. */
export function layout(page: Page, visit: Visit, reserveCss: string): Html {
  const config = { ...visit.site.pageConfig, brand: visit.brand, locale: visit.locale };
  const { header, footer } = renderShell(visit.shell, { pageLang: page.lang });
  return html`<!doctype html>
    <html lang="${LANGUAGE_TAGS[page.lang]}" data-brand="${visit.brand}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        ${raw(renderHead(page.meta, visit.shell))}
        <script type="application/json" data-bh-config>
          ${json(config)}
        </script>
        <script src="${DIST_PATH}/bh-shell.js" async></script>
        ${raw(`<style>${reserveCss}</style>`)}
        ${FONTS.map((font) => html`<link rel="preload" href="${DIST_PATH}/assets/${font}.woff2" as="font" type="font/woff2" crossorigin />`)}
        ${STYLES.map((name) => html`<link rel="stylesheet" href="/static/${name}.css" />`)}
        <link rel="icon" href="/static/icon.svg" />
        <script type="module" src="/static/chat.js"></script>
        ${page.script && html`<script type="module" src="/static/${page.script}.js"></script>`}
      </head>
      <body>
        ${raw(header)}
        <main id="main">${page.body}</main>
        ${raw(footer)} ${demoStrip(visit)}
        <bh-consent></bh-consent>
        <bh-modal-host>${page.slotted}</bh-modal-host>
        <script type="text/plain" class="optanon-category-C0002" src="/static/analytics.js"></script>
      </body>
    </html>`;
}
