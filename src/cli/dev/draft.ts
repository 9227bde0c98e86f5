// A designer's changes to one brand. They are checked by the config's own rules, and written to no file.
import { applyEdits, findNodeAtLocation, modify, type Node, parse, parseTree } from 'jsonc-parser';
import type { BrandConfig } from '../../core/config/brands.js';
import { applyConfig, type Config } from '../../core/config/index.js';
import { type Brand, resolveBrands } from '../../core/config/resolve-brands.js';
import { type Checker, findChoice } from '../../core/config/rules.js';
import { describeProblem } from '../../core/lib/warn.js';
import { supportsCss } from '../../server/css-values.js';
import { type Contrast, contrastsOf, hexOf, LEAST_CONTRAST } from '../contrast.js';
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
  /** Each colour, for its swatch. */
  swatches: Record<string, string | undefined>;
  contrasts: (Contrast & { isEnough: boolean })[];
}

/** A file may spell a brand's id in any letter case. */
const spellingOf = (json: string, id: string): string =>
  findChoice(Object.keys((parse(json) as Config).brands ?? {}), id) ?? id;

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
      const tidied = { ...theme, logo }[key];
      // Only a key that is there can be taken out.
      if (tidied === undefined && !findNodeAtLocation(parseTree(json) as Node, place)) continue;
      const edits = modify(json, place, tidied, {
        formattingOptions: { insertSpaces: true, tabSize: 2 },
      });
      json = applyEdits(json, edits);
    }
  }

  const { theme, logo = null } = resolveBrands(localConfig(config, origin)).get(shownId) as Brand;
  return {
    json,
    problems,
    settings: { theme, logo },
    swatches: Object.fromEntries(Object.entries(theme).map(([token, value]) => [token, hexOf(value)])),
    contrasts: contrastsOf(theme).map((each) => ({
      ...each,
      isEnough: (each.ratio ?? Infinity) >= LEAST_CONTRAST,
    })),
  };
}
