import {
  BUILT_IN_LOCALES,
  matchLocale,
  type BuiltInLocale,
  type LocaleDetails,
  type Locales,
} from '../../i18n/locales.js';
import { attempt } from '../lib/values.js';
import { matching, oneOfText, record, rule, shape, type Rule } from './rules.js';
import { lowerCase, textRule, type Suggested } from './value-rules.js';

export type LocaleTag = Suggested<BuiltInLocale>;

/** A pattern for language tags, with either separator. */
const TAG = /^[a-zA-Z]{2,3}([-_][a-zA-Z\d]{2,8})*$/;

const withHyphens = (tag: string): string => tag.replaceAll('_', '-');
const canonical = (tag: string): string | undefined =>
  attempt(() => Intl.getCanonicalLocales(withHyphens(tag))[0]);

const detailsRule = shape<LocaleDetails>({
  tag: matching('a language tag such as de-DE', TAG, canonical),
  name: textRule,
});

export const localesRule = record(
  'a locale id such as de or pt-br',
  (id) => (TAG.test(id) && canonical(id) ? withHyphens(lowerCase(id)) : undefined),
  () => detailsRule,
);

/** The built-in locales, and those that the config adds. */
export function resolveLocales({
  locales = {},
}: {
  locales?: Record<string, Partial<LocaleDetails>>;
}): Locales {
  const added = Object.entries(locales).map(
    ([id, details]) => [id, { tag: id, name: id, ...BUILT_IN_LOCALES.get(id), ...details }] as const,
  );
  return added.length ? new Map([...BUILT_IN_LOCALES, ...added]) : BUILT_IN_LOCALES;
}

export const localeRule = (locales: Locales): Rule =>
  rule(oneOfText(locales.keys()), (value) =>
    typeof value === 'string' ? matchLocale(value, locales) : undefined,
  );
