import type { Locale } from '../../i18n/locales.js';
import { MAIN, type RedirectRule } from './rule.js';

interface LegacyPath {
  name: string;
  from: RegExp;
  to: string;
  brands?: readonly string[];
  /** The target is in the legacy locale, unless the request has a prefix of its own. */
  localized?: boolean;
}

const LEGACY_PATHS: readonly LegacyPath[] = [
  { name: 'lot', from: /^\/(?:live|online)_auctions\/([^/]+)\/lot\/([^/]+)\/$/i, to: '/auction/$1/lot/$2/' },
  {
    name: 'preview lot',
    from: /^\/(?:live|online)_auctions\/([^/]+)\/preview_lot\/([^/]+)\/$/i,
    to: '/auction/$1/preview-lot/$2/',
  },
  { name: 'auction', from: /^\/(?:live|online)_auctions\/([^/]+)\/$/i, to: '/auction/$1/' },
  { name: 'cars', from: /^\/cars\/$/i, to: '/', brands: ['cars'] },
  { name: 'cars department', from: /^\/department\/MOT-CAR\/$/i, to: '/', brands: ['cars'] },
  { name: 'jewelry', from: /^\/jewelry\/$/i, to: '/departments/JWL/', localized: true },
  { name: 'departments', from: /^\/departments\/$/i, to: '/department/', localized: true },
  { name: 'specialist', from: /^\/specialist\/([^/]+)\/$/i, to: '/specialists/$1/', localized: true },
  { name: 'how to buy', from: /^\/how_to_buy\/$/i, to: '/how-to-buy/', localized: true },
];

/** The rules for the main site's own former paths. */
export function mainRules(legacyLocale: Locale): RedirectRule[] {
  return LEGACY_PATHS.map(({ name, from, to, brands = MAIN, localized }) => ({
    name: `main: ${name}`,
    target: ({ path }) =>
      from.test(path)
        ? { brands, path: path.replace(from, to), locale: localized ? legacyLocale : undefined }
        : undefined,
  }));
}
