import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import { resolveBrands } from '../dist/module/core/config/resolve-brands.js';
import { BUILT_IN_LOCALES, matchLocale } from '../dist/module/i18n/locales.js';
import { BASE_THEME } from '../dist/module/themes/themes.js';
import { createTranslator } from '../dist/module/i18n/translate.js';
import './sheet.css';
import './stage/stage.js';

export default { title: 'Brands/Tokens', tags: ['!autodocs'] } satisfies Meta;

const brands = resolveBrands({});

const swatch = (background: string): TemplateResult =>
  html`<span class="swatch" style=${styleMap({ background })}></span>`;

function sample(token: string, value: string, text: string): TemplateResult | undefined {
  if (token.startsWith('font-')) {
    return html`<span style=${styleMap({ font: `28px/36px ${value}` })}>${text}</span>`;
  }
  return CSS.supports('color', value) ? swatch(value) : undefined;
}

export const Tokens: StoryObj = {
  render(_, { globals }) {
    const theme = brands.get(globals.brand)?.theme ?? BASE_THEME;
    const text = createTranslator(
      matchLocale(globals.locale, BUILT_IN_LOCALES) ?? 'en',
      undefined,
    )('upcoming');
    return html`
      <main class="sheet">
        <h1>Colours, fonts and tokens</h1>
        <h2>Each brand's accent</h2>
        <ul>
          ${[...brands.values()].map(
            ({ id, theme: { accent } }) => html`<li>${swatch(accent)}${id}<br /><code>${accent}</code></li>`,
          )}
        </ul>
        <h2>The tokens of ${globals.brand}</h2>
        <table>
          <tr>
            <th>Custom property</th>
            <th>Sample</th>
            <th>Value</th>
          </tr>
          ${Object.entries(theme).map(
            ([token, value]) => html`
              <tr>
                <th scope="row"><code>--bh-${token}</code></th>
                <td>${sample(token, value, text)}</td>
                <td><code>${value}</code></td>
              </tr>
            `,
          )}
        </table>
      </main>
    `;
  },
};
