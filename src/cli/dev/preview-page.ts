// The designer's page. browser/preview.ts brings it to life.
import { html, raw } from 'hono/html';
import { resolveLocales } from '../../core/config/locales.js';
import { namedBrands } from '../../core/config/resolve-brands.js';
import { fallbackLocale, offeredLocales } from '../../core/site/languages.js';
import { matchLocale } from '../../i18n/locales.js';
import toolCss from '../../testing/stand-in/tool.css?inline';
import { BASE_THEME } from '../../themes/themes.js';
import { valuesOf } from './draft.js';
import css from './preview.css?inline';
import type { Project } from './project.js';

type Html = ReturnType<typeof html>;

export interface PreviewBrand {
  id: string;
  name: string;
  /** The language of paths with no prefix. */
  usualLocale: string;
  /** Each offered language's id and name. */
  languages: [string, string][];
  /** The logo and each token, as the file has them. */
  values: Record<string, string>;
}

const WIDTHS = [1366, 992, 768, 375, 320];

const MODALS = {
  LOGIN: 'Log in',
  CREATE_ACCOUNT: 'Create account',
  RESET_PASSWORD: 'Forgotten password',
  RESET_PASSWORD_COMPLETE: 'New password',
  BID_NOW: 'Bid now',
  REGISTER_NOW: 'Register to bid',
  CURRENCY: 'Currency',
  NEWSLETTER: 'Newsletter',
  WECHAT: 'WeChat',
  settings: 'Cookie settings',
  box: 'Consent box',
  toast: 'Toast',
};

const FONT_TOKENS = ['font-body', 'font-heading', 'font-wordmark'] as const;

const FONTS = [
  'Georgia, serif',
  'Palatino, serif',
  'Didot, serif',
  'Helvetica, Arial, sans-serif',
  'system-ui',
];

const select = (name: string, label: string, options: [unknown, string][]): Html =>
  html`<div>
    <label for="${name}">${label}</label>
    <select id="${name}">
      ${options.map(([value, text]) => html`<option value="${value}">${text}</option>`)}
    </select>
  </div>`;

const field = (key: string, before: Html | '' = ''): Html =>
  html`<div class="field">
    <label for="${key}">${key}</label>${before}
    <input
      id="${key}"
      data-key="${key}"
      spellcheck="false"
      autocomplete="off"
      ${key.startsWith('font-') && raw('list="fonts" placeholder="Built in"')}
    />
  </div>`;

const colourField = (token: string): Html =>
  field(token, html`<input type="color" data-swatch="${token}" aria-label="Pick ${token}" />`);

export function previewPage({ config, file, version }: Project): Html {
  const locales = resolveLocales(config);
  const brands = namedBrands(config).map((brand): PreviewBrand => ({
    id: brand.id,
    name: brand.name,
    usualLocale: matchLocale(config.locale, locales) ?? fallbackLocale(brand),
    languages: offeredLocales({ brand, locales }).map((id) => [id, locales.get(id)?.name ?? id]),
    values: valuesOf(config, brand),
  }));
  const tokens = Object.keys(BASE_THEME);
  const modals = Object.entries(MODALS).filter(([name]) => name !== 'WECHAT' || config.weChat);
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>Preview of ${file}</title>
      <link rel="icon" href="data:," />
      ${raw(`<style>${toolCss}${css}</style>`)}
      <script type="module" src="/_dev/preview.js"></script>
      <script type="module" src="/_dev/live.js?version=${version}"></script>
      <body data-brands="${JSON.stringify(brands)}">
        <header aria-label="What to show">
          <h1>Preview</h1>
          ${select(
            'brand',
            'Brand',
            brands.map(({ id, name }) => [id, name]),
          )}
          ${select('language', 'Language', [])}
          ${select(
            'width',
            'Width',
            WIDTHS.map((width) => [width, `${width} px`]),
          )}
          ${select('visitor', 'Visitor', [
            ['guest', 'Guest'],
            ['customer', 'Customer'],
          ])}
          ${select('modal', 'Modal', modals)}
          <button id="open" class="button quiet" type="button">Open</button>
          <a href="/outbox/" target="_blank">Outbox</a>
        </header>
        <main aria-label="Preview"><iframe title="Your shell" data-preview></iframe></main>
        <aside aria-label="The brand's look">
          <p id="problems" role="alert"></p>
          <section>
            <h2>Colours</h2>
            ${tokens.filter((token) => !/^(font-|max-width|overlay-)/.test(token)).map(colourField)}
          </section>
          <section>
            <h2>Contrast</h2>
            <ul id="contrasts"></ul>
          </section>
          <section>
            <h2>Fonts and logo</h2>
            ${FONT_TOKENS.map((token) => field(token))} ${field('logo')}
            <datalist id="fonts">${FONTS.map((font) => html`<option value="${font}"></option>`)}</datalist>
            <label class="note">Or try a picture <input id="logo-file" type="file" accept="image/*" /></label>
          </section>
          <section id="result">
            <h2><label for="json">JSON</label></h2>
            <p id="stale" class="note">Mend the problems first, or this would undo your latest edits.</p>
            <p class="note">This page writes no file. To keep your changes, paste this over ${file}.</p>
            <textarea id="json" rows="12" readonly wrap="off"></textarea>
            <button id="copy" class="button" type="button">Copy</button>
            <button id="reset" class="button quiet" type="button">Undo my changes</button>
            <p id="copied" class="note" role="status"></p>
          </section>
        </aside>
      </body>
    </html>`;
}
