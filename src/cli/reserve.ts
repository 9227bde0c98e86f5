import { detectBrand, findBrand, resolveBrands } from '../core/config/resolve-brands.js';
import type { Config } from '../core/config/types.js';
import { BASE_THEME } from '../themes/themes.js';

/** The package's reserve.css, with what only the config knows: a maintenance banner, and the announcement's font. */
export function reserveCssFor(config: Config, css: string): string {
  const rules: string[] = [];
  if (config.maintenance && config.maintenance !== 'off') {
    rules.push('bh-header:not(:defined,[maintenance=off i]){--_banners:1}');
  }
  const brands = resolveBrands(config);
  const usual = findBrand(brands, config.brand) ?? detectBrand(brands, undefined, '');
  const usualFont = usual.theme['font-body'];
  if (usualFont !== BASE_THEME['font-body']) rules.push(`bh-header:not(:defined){--_font-body:${usualFont}}`);
  for (const { id, theme } of brands.values()) {
    if (theme['font-body'] === usualFont) continue;
    rules.push(`bh-header[brand=${JSON.stringify(id)} i]:not(:defined){--_font-body:${theme['font-body']}}`);
  }
  return css + rules.map((rule) => `${rule}\n`).join('');
}
