/** The sections of the US brand's old site that have a page for each slug. */
export type UsTable =
  'departments' | 'specialtyAreas' | 'specialists' | 'locations' | 'news' | 'services' | 'legal';
export type UsSection = UsTable | 'about' | 'selling' | 'valuationEvents';

/** The sections of the old French and Belgian sites that have a page for each slug. */
export type FrenchTable = 'departments' | 'contact' | 'legal';
export type FrenchSection = FrenchTable | 'calendar' | 'results' | 'press';

/** A site that is known by its hosts. */
export interface SiteConfig {
  /** Host names, each with an optional port. The scheme and default port are the main base URL's. */
  hosts: string[];
}

/** A retired site, whose sections now live on the main site. */
export interface OldSiteConfig<Section extends string, Table extends Section> extends SiteConfig {
  /** Where a section lived, in place of its default path: `{ calendar: ['/calendrier'] }`. */
  paths?: Partial<Record<Section, string[]>>;
  /** For each section, the code or id that an old slug has now: `{ departments: { jewelry: 'JWL' } }`. */
  slugs?: Partial<Record<Table, Record<string, string | number>>>;
}

export interface RedirectsConfig {
  /** The house's own redirects, ahead of the built-in ones: `{ "/old/": "/new/", "/blog/*": "/stories/*" }`. */
  rules?: Record<string, string>;
  /** Switches the built-in rules for the main site's former paths on or off. Default: on if `sites` names an old site. */
  legacy?: boolean;
  /** The locale that built-in rules lead to when the request has no prefix. Default: nl-be, if the brand offers it. */
  legacyLocale?: string;
  /** Switches the auction id substitutions on. */
  production?: boolean;
  /** The id that replaces an auction's id, in production only. */
  auctionIds?: Record<string, string | number>;
  /** The URL of the collection page that replaces an auction, by the auction's id. */
  externalAuctions?: Record<string, string>;
  /** Path prefixes that get no slash, match no rule and stay open under maintenance: `['/graphql']`. */
  passThrough?: string[];
  /** The old and the forwarding sites. Their rules need `brands.main.baseUrl`. */
  sites?: {
    /** The US brand's old site. */
    us?: OldSiteConfig<UsSection, UsTable>;
    /** The old French site. */
    fr?: OldSiteConfig<FrenchSection, FrenchTable>;
    /** The old Belgian site. */
    be?: OldSiteConfig<FrenchSection, FrenchTable>;
    /** Forwards all but about-us, services, 404, logout and robots to the main site. */
    corporate?: SiteConfig;
    /** Forwards all but about-us, sell, 404, logout and robots to the main site. */
    regional?: SiteConfig;
  };
}
