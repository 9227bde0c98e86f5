import type { Brand } from '../../core/brand.js';
import { themeCss } from '../../themes/themes.js';
import type { HostPage } from '../page/host-page.js';
import baseCss from './base.css?inline';

export const stylesOf = ({ css }: { css: string }, brand: Brand): string[] => [
  baseCss,
  css,
  themeCss(brand.theme),
];

/** Constructed sheets are parsed once for all elements, and need nothing from a host's CSP. */
export function sheetOf(host: HostPage, css: string): CSSStyleSheet {
  let sheet = host.sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    // Imported as text, a style cannot name a file, so the icon sprite's address is filled in here.
    sheet.replaceSync(css.replace('var(--_social-icons)', `url("${host.files.socialIcons.href}")`));
    host.sheets.set(css, sheet);
  }
  return sheet;
}

export function adoptStyles(host: HostPage, root: ShadowRoot, styles: string[]): void {
  // Any sheet after these is the modals', which arrives later.
  root.adoptedStyleSheets = [
    ...styles.map((css) => sheetOf(host, css)),
    ...root.adoptedStyleSheets.slice(styles.length),
  ];
}
