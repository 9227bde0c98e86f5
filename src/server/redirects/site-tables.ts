import type { FrenchSection, UsSection } from '../../core/config/redirects.js';

export interface Section {
  /** The section's path on the old site, unless the config gives others. */
  from: string;
  /** Where its index leads, and without `item` all of its pages. */
  index: string;
  /** Where a known slug leads: this, then its code. */
  item?: string;
  /** Default: the main site. */
  brands?: readonly string[];
  /** The index is a list of auctions in the legacy locale, filtered by this country. */
  country?: string;
}

export interface OldSite {
  /** The brands whose home page stands in for the old one, in order of preference. */
  home: readonly string[];
  sections: Record<string, Section>;
}

const US = ['us', 'main'];
const DEPARTMENTS: Section = { from: '/departments', index: '/department/', item: '/department/' };
const LEGAL: Section = { from: '/legal', index: '/legals/', item: '/legals/' };

const US_SECTIONS: Record<UsSection, Section> = {
  departments: DEPARTMENTS,
  specialtyAreas: { ...DEPARTMENTS, from: '/specialty-areas' },
  specialists: { from: '/specialists', index: '/people/', item: '/specialists/' },
  locations: { from: '/locations', index: '/location/', item: '/location/' },
  about: { from: '/about', index: '/about_us/' },
  news: { from: '/news', index: '/press_release/', item: '/stories/' },
  selling: { from: '/selling', index: '/sell/', brands: US },
  valuationEvents: { from: '/selling/valuation-events', index: '/valuation_events/' },
  services: { from: '/services', index: '/services/', item: '/services/' },
  legal: LEGAL,
};

const frenchSections = (country: string): Record<FrenchSection, Section> => ({
  calendar: { from: '/calendar', index: '/auctions/upcoming/', country },
  results: { from: '/results', index: '/auctions/results/', country },
  departments: DEPARTMENTS,
  contact: { from: '/contact', index: '/location/', item: '/location/' },
  legal: LEGAL,
  press: { from: '/press', index: '/press_release/' },
});

export const OLD_SITES: Record<string, OldSite> = {
  us: { home: US, sections: US_SECTIONS },
  fr: { home: ['fr', 'main'], sections: frenchSections('France') },
  be: { home: ['fr', 'main'], sections: frenchSections('Belgium') },
};

/** The sections that each forwarding site still serves itself. */
export const FORWARDING_SITES: Record<string, readonly string[]> = {
  corporate: ['about-us', '404', 'logout', 'services', 'robots'],
  regional: ['about-us', 'sell', '404', 'logout', 'robots'],
};
