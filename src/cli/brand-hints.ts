// Hints at what a visitor would notice: text that is hard to read, in another language, or another house's.
import type { Config } from '../core/config/index.js';
import { type LinkName, LINKS } from '../core/config/links.js';
import { resolveLocales } from '../core/config/locales.js';
import { type Brand, namedBrands } from '../core/config/resolve-brands.js';
import type { Problem } from '../core/lib/warn.js';
import { offeredLocales } from '../core/site/languages.js';
import { accountMenuOf, footerOf, type Item, navigationOf } from '../core/site/menus.js';
import { SCREEN_TEXTS } from '../i18n/all-texts.lazy.js';
import { BUILT_IN_LOCALES, isSameLanguage, type Locale, type Locales, tagOf } from '../i18n/locales.js';
import { pluralName } from '../i18n/plurals.lazy.js';
import { PAGE_OF_LINK, PAINTED_TEXTS } from '../i18n/translate.js';
import { createRequestShell, addressFrom } from '../server/shell.js';
import { IDENTITIES } from '../themes/identities.js';
import { contrastsOf, LEAST_CONTRAST } from './contrast.js';

const hint = (problem: Omit<Problem, 'severity'>): Problem => ({ ...problem, severity: 'hint' });

const lowContrasts = ({ id, theme }: Brand): Problem[] =>
  contrastsOf(theme)
    .filter(({ ratio = Infinity }) => ratio < LEAST_CONTRAST)
    .map(({ text, background, ratio }) =>
      hint({
        path: `config.brands.${id}.theme.${text}`,
        value: theme[text],
        expected: `a contrast of at least ${LEAST_CONTRAST}:1`,
        advice: `On ${background}, which is ${theme[background]}, it has ${ratio}:1.`,
      }),
    );

/** A text's plural forms count as one, and a link inside a sentence can do without its own. */
const textNamesIn = (texts: object): string[] => [
  ...new Set(Object.keys(texts).flatMap((key) => (key in PAGE_OF_LINK ? [] : (pluralName(key) ?? key)))),
];

function missingTexts({ messages }: Config, locale: Locale, locales: Locales): Problem[] {
  if (BUILT_IN_LOCALES.has(locale) || isSameLanguage(tagOf(locale, locales), 'en')) return [];
  const all = textNamesIn({ ...PAINTED_TEXTS.en, ...SCREEN_TEXTS.en });
  const given = textNamesIn(messages?.[locale] ?? {});
  const missing = all.filter((name) => !given.includes(name));
  if (!missing.length) return [];
  const lack =
    missing.length === all.length
      ? 'It has none, so the shell is in English.'
      : `It lacks ${missing.length} of ${all.length}, which show in English, such as ${missing.slice(0, 3).join(', ')}.`;
  const advice = `${lack} To get them all, run: npx bh-shell texts --locale ${tagOf(locale, locales)}`;
  return [
    hint({ path: `config.messages.${locale}`, expected: 'the texts of a language that is offered', advice }),
  ];
}

/** The default paths that no other house would have: those with a page's number, and three odd names. */
const KNOWN_SITES_PATH =
  /^\/(legals\/(9945|26220)|video\/30262|stories\/34976|about_us|press_contacts|auction-network)\/$/;

const everyItem = (items: Item[]): Item[] => items.flatMap((item) => [item, ...everyItem(item.children)]);

/** Whether the brand, or one that it extends, sets this link. */
function setsLink(config: Config, id: string | undefined, name: LinkName): boolean {
  if (!id) return !!config.links?.[name];
  const { links, extends: parent } = config.brands?.[id] ?? {};
  const builtInParent = id.startsWith('regional') ? 'main' : undefined;
  return !!links?.[name] || setsLink(config, id in IDENTITIES ? builtInParent : parent, name);
}

function leftoverLinks(config: Config, brand: Brand): Problem[] {
  const address = addressFrom({ hostname: '', pathname: '/', search: '' });
  const { page, store } = createRequestShell(
    { config, hosts: new Set(), warn: () => undefined },
    address,
    new Headers(),
  );
  const site = page.siteFor(store.get, { brand: brand.id });
  const items = everyItem([navigationOf(site, address), footerOf(site), accountMenuOf(site)].flat());
  // The consent box and the forms link to the privacy policy, whatever the menus hold.
  const shown = new Set<LinkName>(['privacy']);
  for (const { name, href } of items)
    if (name && name !== 'cookieSettings' && href?.endsWith(brand.links[name])) shown.add(name);

  return [...shown]
    .filter((name) => KNOWN_SITES_PATH.test(brand.links[name]) && !setsLink(config, brand.id, name))
    .map((name) => {
      const advice = `It is still ${brand.links[name]}, a page of the site that the shell was modelled on.`;
      // Some built-in brands have links of their own.
      const owner = brand.links[name] === LINKS[name] ? 'config' : `config.brands.${brand.id}`;
      return hint({ path: `${owner}.links.${name}`, expected: 'a page of your own', advice });
    });
}

function leftoverCopyright({ messages }: Config, offered: Locale[]): Problem[] {
  const lacking = [...new Set(offered)].filter((locale) => !messages?.[locale]?.copyright);
  if (!lacking.length) return [];
  return [
    hint({
      path: `config.messages.${lacking.length > 1 ? `{${lacking.join()}}` : lacking[0]}.copyright`,
      expected: 'a text of your own, such as "© {year} {name}"',
      advice: 'It still starts with "© 2001", the year of the site that the shell was modelled on.',
    }),
  ];
}

export function brandHints(config: Config): Problem[] {
  const locales = resolveLocales(config);
  const localesOf = (brand: Brand): Locale[] => offeredLocales({ brand, locales });
  const brands = namedBrands(config);
  const ownBrands = brands.filter(({ wordmark, logo }) => logo || wordmark !== IDENTITIES.main.wordmark);
  return [
    ...brands.flatMap(lowContrasts),
    ...brands.flatMap(localesOf).flatMap((locale) => missingTexts(config, locale, locales)),
    ...ownBrands.flatMap((brand) => leftoverLinks(config, brand)),
    ...leftoverCopyright(config, ownBrands.flatMap(localesOf)),
  ];
}
