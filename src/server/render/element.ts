import type { Brand } from '../../core/config/resolve-brands.js';
import type { Shell } from '../../core/shell.js';
import { type Attributes, mergeAttributes } from '../../core/site/site.js';
import { COMMON_ATTRIBUTES, type Definition } from '../../elements/runtime/definition.js';
import { stylesOf } from '../../elements/runtime/styles.js';
import { lightThemeCss } from '../../themes/themes.js';
import { markupOf, startTag } from './html.js';

export const styleText = (definition: { css: string }, brand: Brand): string =>
  [...stylesOf(definition, brand), lightThemeCss(brand.theme)]
    .join('')
    // An HTML parser does this too, before the browser takes the style's hash.
    .replace(/\r\n?/g, '\n');

/** Of the given attributes, those that the element reads. */
export const ownAttributes = (definition: { attributes: string[] }, given: Attributes): Attributes =>
  Object.fromEntries([...COMMON_ATTRIBUTES, ...definition.attributes].map((name) => [name, given[name]]));

/** As in the browser, the first header or footer gives its attributes to the tags after it. */
export function setPageAttributes({ store, page }: Shell, attributes: Attributes): void {
  store.set(page.attributes, (earlier) => mergeAttributes(earlier, attributes));
}

/** The content of an element's shadow root, in the form that the loader adopts. */
export function renderShadow<Props>(
  definition: Definition<Props>,
  shell: Shell,
  attributes: Attributes,
  { nonce, isOwn }: { nonce?: string; isOwn?: boolean } = {},
): string {
  const { get } = shell.store;
  const site = { ...shell.page.siteFor(get, attributes), ...(isOwn && { own: true }) };
  const props = definition.container({ shell, get, site, attributes, isFirst: () => true });
  const markup = markupOf(definition.view(props));
  // The consent box and the modal host are empty until the loader runs, and need no theme before that.
  const css = definition.isPlainText || !markup ? definition.css : styleText(definition, site.brand);
  // With the styles last, Chromium would paint the header in a frame of its own, which delays the page's text.
  return `${startTag('style', { nonce })}${css}</style><span class="shell">${markup}</span>`;
}
