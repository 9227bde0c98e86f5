import type { Warn } from '../lib/warn.js';
import type { Brands } from './resolve-brands.js';

/** Warns of a logo's path that could mean two sites: the page's own, or that of the brand which this one extends. */
export function checkLogos(brands: Brands, warn: Warn): void {
  for (const { id, logo, baseUrl, inheritsBaseUrl } of brands.values()) {
    if (logo?.[0] !== '/' || !baseUrl || !inheritsBaseUrl) continue;
    warn(
      `config.brands.${id}.logo is read as ${baseUrl}${logo}, under the base URL of the brand that ${id} extends. ` +
        `Give the logo a whole URL, or ${id} a baseUrl of its own.`,
    );
  }
}
