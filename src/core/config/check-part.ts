import type { Locales } from '../../i18n/locales.js';
import type { Warn } from '../lib/warn.js';
import { localesRule, resolveLocales } from './locales.js';
import { mergeDeep } from './merge.js';
import { anyObject, type Rule } from './rules.js';
import type { SupportsCss } from './theme.js';
import type { Config } from './types.js';

export const MAX_DEPTH = 32;

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  !!value &&
  (!levels || Object.values(value).some((part) => isDeeperThan(levels - 1, part)));

export type MakeRule = (locales: Locales, supports: SupportsCss) => Rule;

export interface CheckContext {
  /** The config so far, whose added locales this part may name. */
  known?: Config;
  supports?: SupportsCss;
}

// Asked as a condition, since the two-argument form closes an open bracket or quote that would swallow a style sheet.
const askBrowser: SupportsCss = (property, value) =>
  globalThis.CSS?.supports(`(${property}:${value}\n) and (top:0)`) ?? true;

/** The usable part of a config. Each part that is left out gets a warning. */
export function checkPart(
  makeRule: MakeRule,
  input: unknown,
  warn: Warn,
  { known, supports = askBrowser }: CheckContext = {},
): Config {
  if (!anyObject(input, 'config', warn)) return {};
  const given = { ...(input as Record<string, unknown>) };
  for (const key of Object.keys(given)) {
    if (!isDeeperThan(MAX_DEPTH - 1, given[key])) continue;
    warn(`Ignored config.${key}: it is nested more than ${MAX_DEPTH} levels deep.`);
    given[key] = undefined;
  }
  // Read ahead, since other keys name them. Their faults are reported with the rest.
  const added = localesRule(given.locales, '', () => undefined) as Config['locales'];
  const locales = resolveLocales({ locales: mergeDeep(known?.locales ?? {}, added ?? {}) });
  return makeRule(locales, supports)(given, 'config', warn) as Config;
}
