import type { Brand } from '../../core/config/resolve-brands.js';
import { themeCss } from '../../themes/themes.js';
import baseCss from './base.css?inline';
import type { Connection, Runtime } from './definition.js';

export const stylesOf = ({ css }: { css: string }, { theme }: Brand): string[] => [
  baseCss,
  css,
  themeCss(theme),
];

/** WebKit keeps the old answers to media queries in a sheet that no element held during a resize. */
const parsedSinceResize = new WeakSet<CSSStyleSheet>();

/** Constructed sheets are parsed once for all elements, and need nothing from a page's CSP. */
function sheetOf(runtime: Runtime, css: string): CSSStyleSheet {
  const sheet = runtime.sheets.get(css) ?? new CSSStyleSheet();
  if (!parsedSinceResize.has(sheet)) {
    parsedSinceResize.add(sheet);
    addEventListener('resize', () => parsedSinceResize.delete(sheet), { once: true });
    sheet.replaceSync(css);
    runtime.sheets.set(css, sheet);
  }
  return sheet;
}

export function adoptStyles(runtime: Runtime, root: ShadowRoot, styles: string[]): void {
  // Any sheets after these came by `addStyles`, and stay.
  root.adoptedStyleSheets = [
    ...styles.map((css) => sheetOf(runtime, css)),
    ...root.adoptedStyleSheets.slice(styles.length),
  ];
}

/** Adds the styles of something that arrived after the element was drawn. */
export function addStyles({ runtime, root }: Pick<Connection, 'runtime' | 'root'>, css: string): void {
  const sheet = sheetOf(runtime, css);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
