import type { Language } from './text.js';

export interface Brand {
  name: string;
  /** Its name in the demo's strip. */
  label: string;
  host: string;
  lang: Language;
}

const brand = (name: string, label: string, subdomain: string, lang: Language = 'en'): Brand => ({
  name,
  label,
  host: `${subdomain}.bh.localhost`,
  lang,
});

export const BRANDS = {
  main: brand('Bramwell Hale', 'Bramwell Hale', 'www'),
  us: brand('Bramwell Hale New York', 'New York', 'us'),
  fr: brand('Bramwell Hale Paris', 'Paris', 'fr', 'fr'),
  cars: brand('Bramwell Hale Cars', 'Cars', 'cars'),
  'cars-online': brand('Bramwell Hale Cars Online', 'Cars Online', 'cars-online'),
  uhren: brand('Bramwell Hale Uhren', 'Uhren', 'uhren', 'de'),
};

export type BrandId = keyof typeof BRANDS;
export const BRAND_IDS = Object.keys(BRANDS) as BrandId[];

export const brandAt = (hostname: string): BrandId | undefined =>
  BRAND_IDS.find((id) => BRANDS[id].host === hostname);
