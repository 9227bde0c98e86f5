// A designer's changes to one brand. They are checked by the config's own rules, and written to no file.
import { parse } from 'jsonc-parser';
import type { BrandConfig } from '../../core/config/brands.js';
import { applyConfig, type Config } from '../../core/config/index.js';
import { type Brand, resolveBrands } from '../../core/config/resolve-brands.js';
import { type Checker, findChoice } from '../../core/config/rules.js';
import { describeProblem } from '../../core/lib/warn.js';
import { supportsCss } from '../../server/css-values.js';
import { BASE_THEME, type Theme } from '../../themes/themes.js';
import { type Contrast, contrastsOf, hexOf, LEAST_CONTRAST } from '../contrast.js';
import { withValue } from './edit-json.js';
import { localConfig } from './local-config.js';
import type { Project } from './project.js';

/** For each brand, the logo and the theme's tokens that were changed. */
export type Drafts = Record<string, Record<string, string>>;

export interface Tried {
  /** The config file with every usable change. */
  json: string;
  /** Why the others were left out. */
  problems: string[];
  /** What to give the shell, for the brand that is shown. */
  settings: { theme: Brand['theme']; logo: string | null };
  /** What its fields show, where the designer has typed nothing. */
  values: Record<string, string>;
  /** Each colour, for its swatch. */
  swatches: Record<string, string | undefined>;
  contrasts: (Contrast & { isEnough: boolean })[];
}

/** A file may spell a brand's id in any letter case. */
const spellingOf = (json: string, id: string): string =>
  findChoice(Object.keys((parse(json) as Config).brands ?? {}), id) ?? id;

/** The logo and each token. A built-in font is empty, so that its field offers the whole list of suggestions. */
export function valuesOf({ brands }: Config, { id, theme }: Brand): Record<string, string> {
  const builtInFonts = Object.entries(BASE_THEME)
    .filter(([token, value]) => token.startsWith('font-') && theme[token as keyof Theme] === value)
    .map(([token]) => [token, ''] as const);
  return { ...theme, ...Object.fromEntries(builtInFonts), logo: brands?.[id]?.logo ?? '' };
}

export function tryDrafts(project: Project, drafts: Drafts, shownId: string, origin: string): Tried {
  const problems: string[] = [];
  const checker: Checker = { report: (problem) => void problems.push(describeProblem(problem)), supportsCss };
  let { config, text: json } = project;

  for (const [id, draft] of Object.entries(drafts)) {
    for (const [key, value] of Object.entries(draft)) {
      const place = ['brands', spellingOf(json, id), ...(key === 'logo' ? [key] : ['theme', key])];
      // An emptied field takes the key out.
      const given = value.trim() || null;
      const change = key === 'logo' ? { logo: given } : { theme: { [key]: given } };
      const known = problems.length;
      config = applyConfig(config, { brands: { [id]: change } }, checker);
      if (problems.length > known) continue;
      const { logo, theme = {} }: BrandConfig = config.brands?.[id] ?? {};
      json = withValue(json, place, { ...theme, logo }[key]);
    }
  }

  const brand = resolveBrands(localConfig(config, origin)).get(shownId) as Brand;
  const { theme, logo = null } = brand;
  return {
    json,
    problems,
    settings: { theme, logo },
    values: valuesOf(config, brand),
    swatches: Object.fromEntries(Object.entries(theme).map(([token, value]) => [token, hexOf(value)])),
    contrasts: contrastsOf(theme).map((each) => ({
      ...each,
      isEnough: (each.ratio ?? Infinity) >= LEAST_CONTRAST,
    })),
  };
}
