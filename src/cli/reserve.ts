import type { Config } from '../core/config/index.js';
import { resolveBrands, usualBrand } from '../core/config/resolve-brands.js';
import { reservedSpaceCss } from '../core/content/reserved-space.js';
import { BASE_THEME } from '../themes/themes.js';
import { attribute, spacesToReserve } from '../core/content/spaces-to-reserve.lazy.js';

/** The package's reserve.css, with what only the config knows: a maintenance banner, the announcement and its font. */
export function reserveCssFor(config: Config, css: string): string {
  const rules: string[] = [];
  if (config.maintenance && config.maintenance !== 'off') {
    rules.push('bh-header:not(:defined,[maintenance=off i]){--_banners:1}');
  }
  const usualFont = usualBrand(config).theme['font-body'];
  if (usualFont !== BASE_THEME['font-body']) rules.push(`bh-header:not(:defined){--_font-body:${usualFont}}`);
  for (const { id, theme } of resolveBrands(config).values()) {
    if (theme['font-body'] === usualFont) continue;
    rules.push(`bh-header${attribute('brand', id)}:not(:defined){--_font-body:${theme['font-body']}}`);
  }
  // Without ids, since a file that is served for weeks must not hide an announcement whose time has come.
  const spaces = spacesToReserve(config)
    .filter(({ hosts }) => !hosts)
    .map((space) => reservedSpaceCss({ ...space, id: undefined }));
  return css + rules.map((rule) => `${rule}\n`).join('') + spaces.join('');
}
