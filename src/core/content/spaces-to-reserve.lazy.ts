import type { Config } from '../config/index.js';
import { resolveLocales } from '../config/locales.js';
import { type Brand, detectBrand, resolveBrands, usualBrand } from '../config/resolve-brands.js';
import { localText } from '../config/texts.js';
import { httpUrl } from '../lib/urls.js';
import { announcementId } from '../site/announcement.js';
import { fallbackLocale } from '../site/languages.js';
import type { ReservedSpace } from './reserved-space.js';

export const attribute = (name: string, value: string): string => `[${name}=${JSON.stringify(value)} i]`;

/** A brand's announcement in each language whose text differs. The `locale` attribute outranks the page's `lang`. */
function spacesOfBrand(config: Config, brand: Brand, selector: string): ReservedSpace[] {
  const { announcement } = brand;
  if (!announcement) return [{ selector }];
  const { text, from, until, dismissible } = announcement;
  const known = resolveLocales(config);
  const space = (narrower: string, locale: string): ReservedSpace => ({
    selector: selector + narrower,
    id: announcementId(announcement),
    text: localText(text, { locale, locales: known, brand }),
    from,
    until,
    dismissible,
  });
  const locales = typeof text === 'string' ? [] : [...known];
  // The first locale of a language stands for it, unless the page names another's whole tag.
  const byLanguage = locales.map(([id, { tag }], index) => {
    const [language] = tag.split('-');
    const isFirst = locales.findIndex(([, other]) => other.tag.split('-')[0] === language) === index;
    return space(`:lang(${isFirst ? language : tag})`, id);
  });
  return [
    space('', config.locale ?? fallbackLocale(brand)),
    ...(config.locale ? [] : byLanguage),
    ...locales.map(([id]) => space(attribute('locale', id), id)),
  ];
}

/** A brand's announcement for a header that names no brand, on the hosts that select it. */
function spacesOnHosts(config: Config, brand: Brand): ReservedSpace[] {
  const hosts = [brand.hosts, httpUrl(brand.baseUrl)?.hostname ?? []]
    .flat()
    .filter((host) => !config.brand && detectBrand(resolveBrands(config), undefined, host) === brand);
  return hosts.length
    ? spacesOfBrand(config, brand, ':not([brand])').map((space) => ({ ...space, hosts }))
    : [];
}

/** The config's announcements, of which a later one outranks an earlier. */
export function spacesToReserve(config: Config): ReservedSpace[] {
  const usual = usualBrand(config);
  const others = [...resolveBrands(config).values()].filter(
    ({ announcement }) => (announcement ?? null) !== (usual.announcement ?? null),
  );
  return [
    ...(usual.announcement ? spacesOfBrand(config, usual, '') : []),
    ...others.flatMap((brand) => spacesOnHosts(config, brand)),
    ...others.flatMap((brand) => spacesOfBrand(config, brand, attribute('brand', brand.id))),
  ];
}
