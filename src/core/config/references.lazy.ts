// What one key says about another. It can be judged only on the whole config, since a later part may add the other.
import { groupIdsOf } from './consent.js';
import type { Config } from './index.js';
import { type Brands, findBrand } from './resolve-brands.js';
import { type Checker, findChoice, oneOf } from './rules.js';

type Report = Checker['report'];

export function checkBrandIds(config: Config, brands: Brands, report: Report): void {
  const known = oneOf(brands.keys());
  for (const [id, { extends: parent }] of Object.entries(config.brands ?? {})) {
    if (brands.has(id)) continue;
    const advice = 'A new brand needs "extends", such as "extends": "main".';
    if (!parent) report({ path: 'config.brands key', value: id, ...known, advice });
    // A parent that lacks its own `extends` is named by itself.
    else if (!config.brands?.[parent] || config.brands[parent].extends)
      report({ path: `config.brands.${id}, which extends`, value: parent, ...known });
  }
  // A brand that is there but unusable has been named above.
  if (config.brand && !findBrand(brands, config.brand) && !Object.hasOwn(config.brands ?? {}, config.brand))
    report({ path: 'config.brand', value: config.brand, ...known });
}

/** A logo's path could mean two sites: the page's own, or that of the brand which this one extends. */
export function checkLogos(brands: Brands, report: Report): void {
  for (const { id, baseUrl, inheritsBaseUrl, ...brand } of brands.values()) {
    const key = (['logo', 'overlayLogo'] as const).find((each) => brand[each]?.[0] === '/');
    if (!key || !baseUrl || !inheritsBaseUrl) continue;
    report({
      path: `config.brands.${id}.${key}`,
      expected: `a whole URL, or a baseUrl of ${id}'s own`,
      advice: `It is read as ${baseUrl}${brand[key]}, under the base URL of the brand that ${id} extends.`,
      severity: 'ambiguous',
    });
  }
}

/** An unknown group is only a hint, since a page's own config may add the group to a built one. */
export function checkConsentGroups({ consent }: Config, report: Report): void {
  const ids = groupIdsOf(consent);
  for (const key of ['cookies', 'clear', 'clearStorage'] as const) {
    const known = key === 'cookies' ? ids : [...ids, ...Object.keys(consent?.services ?? {})];
    for (const value of Object.keys(consent?.[key] ?? {}).filter((id) => !known.includes(id)))
      report({ path: `config.consent.${key} key`, value, ...oneOf(known), severity: 'hint' });
  }
  for (const [id, { group, label }] of Object.entries(consent?.services ?? {})) {
    const path = `config.consent.services.${id}`;
    if (findChoice(ids, id)) report({ path, expected: 'an id that no group has' });
    else if (!group) report({ path, expected: 'a "group", such as "C0004"' });
    else if (!findChoice(ids, group)) {
      const advice = 'Until that group is added, the service stays off.';
      report({ path: `${path}.group`, value: group, ...oneOf(ids), advice, severity: 'hint' });
    }
    if (!label) report({ path, expected: 'a "label"', advice: 'Its id is shown instead.', severity: 'hint' });
  }
}
