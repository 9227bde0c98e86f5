import { findBrand } from '../../core/config/resolve-brands.js';
import { oneOfText } from '../../core/config/rules.js';
import type { Config } from '../../core/config/types.js';
import { signInMark } from '../../core/handover/prefetched.js';
import { scriptJson } from '../../core/head/head.lazy.js';
import type { Shell } from '../../core/shell.js';
import type { Attributes } from '../../core/site/site.js';
import { footer } from '../../elements/footer/index.js';
import { header } from '../../elements/header/index.js';
import { sha256 } from '../digest.js';
import { settingsOf } from '../settings.js';
import { originOf, type Visit } from '../visit.js';
import { renderElement, styleText } from './element.js';

export interface ShellOptions {
  /** The language that the page is written in. Where it is untranslated, the header says so. Default: the locale. */
  pageLang?: string;
}

/** The attributes that make an element show the same once the loader has adopted it. */
function siteAttributes(shell: Shell, given: Attributes): Attributes {
  const { brand, locale } = shell.page.siteFor(shell.store.get, given);
  return { brand: brand.id, locale, 'base-url': brand.baseUrl };
}

export const PARTS = {
  header: (shell: Shell, given: Attributes): string =>
    renderElement(header, shell, { ...siteAttributes(shell, given), 'page-lang': given['page-lang'] }),
  footer: (shell: Shell, given: Attributes): string =>
    renderElement(footer, shell, siteAttributes(shell, given)),
};

/** The header and footer of a visit. What was prefetched follows the header, for the loader to take over. */
export function renderShell(
  visit: Visit,
  { pageLang }: ShellOptions = {},
): { header: string; footer: string } {
  const { shell } = originOf(visit);
  const { brand, locale, user, flags, region } = visit;
  shell.store.set(shell.page.address, (address) => ({ ...address, lang: locale }));
  const attributes = { brand, locale, 'page-lang': pageLang };
  const state =
    user || flags || region
      ? `<script type="application/json" data-bh-state>${scriptJson({ user, flags, region, mark: signInMark(shell) })}</script>`
      : '';
  return { header: PARTS.header(shell, attributes) + state, footer: PARTS.footer(shell, attributes) };
}

/** The sources that a CSP's `style-src` needs for the rendered header and footer: of one brand, or of all. */
export async function styleHashes(config: Config, brandId?: string): Promise<string[]> {
  const { brands } = settingsOf(config);
  const only = findBrand(brands, brandId);
  if (brandId !== undefined && !only) {
    throw new TypeError(`bh-shell: the brand must be ${oneOfText(brands.keys())}, not "${brandId}".`);
  }
  const styles = (only ? [only] : [...brands.values()]).flatMap((brand) =>
    [header, footer].map((definition) => styleText(definition, brand)),
  );
  return Promise.all([...new Set(styles)].map(async (style) => `'sha256-${await sha256(style)}'`));
}
