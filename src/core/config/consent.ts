import { CONSENT_MODELS, type ConsentModel, REGION_CODE, regionCode } from './regions.js';
import {
  choiceRule,
  findChoice,
  list,
  matching,
  record,
  requiring,
  type Rule,
  rule,
  shape,
  type Suggested,
  textOrNumberRule,
  textRule,
} from './rules.js';
import { type LocalText, localTextRule } from './texts.js';

/** OneTrust's groups: strictly necessary, performance, functional and targeting. */
export const CONSENT_GROUPS = ['C0001', 'C0002', 'C0003', 'C0004'] as const;
export type ConsentGroup = (typeof CONSENT_GROUPS)[number];
export type Consent = Record<ConsentGroup, boolean>;
/** The four groups, and the groups and services that the config adds. */
export type ConsentByGroup = Consent & Partial<Record<string, boolean>>;

/** Strictly necessary cookies are always granted. */
export const consentWhere = (
  isGranted: (group: string) => unknown,
  groups: readonly string[] = CONSENT_GROUPS,
): ConsentByGroup =>
  Object.fromEntries(groups.map((group) => [group, group === 'C0001' || !!isGranted(group)])) as Consent;

/** The four groups' ids, and those that the config adds. */
export const groupIdsOf = (consent: ConsentConfig | undefined): string[] => [
  ...new Set([...CONSENT_GROUPS, ...Object.keys(consent?.groups ?? {})]),
];

/** The group of each service. One that has no known group, or a group's id, is left out. */
export function servicesOf(consent: ConsentConfig | undefined): Map<string, string> {
  const groups = groupIdsOf(consent);
  return new Map(
    Object.entries(consent?.services ?? {}).flatMap(([id, service]) => {
      const group = findChoice(groups, service.group);
      return group && !findChoice(groups, id) ? [[id, group]] : [];
    }),
  );
}

export const daysToKeep = (consent: ConsentConfig | undefined): number => consent?.days ?? 365;

export const secondsToKeep = (consent: ConsentConfig | undefined): number => daysToKeep(consent) * 86_400;

export const hasRegions = (consent: ConsentConfig | undefined): boolean =>
  Object.keys(consent?.regions ?? {}).length > 0;

/** An editor suggests the four ids, and takes any other. */
type ByGroup<Value> = { [Group in ConsentGroup | (string & {})]?: Value };

export interface ConsentGroupConfig {
  /** The group's name in the panel. */
  label?: LocalText;
  /** What its cookies are for. */
  description?: LocalText;
}

export interface ListedCookie {
  /** The cookie's name; `*` is a wildcard. */
  name: string;
  /** Who sets it. */
  provider?: LocalText;
  /** What it is for. */
  purpose?: LocalText;
  /** How long it lasts, such as "2 years". */
  duration?: LocalText;
}

export interface ConsentService {
  /** The group that it stands under and follows, such as `C0004`. */
  group: Suggested<ConsentGroup>;
  /** The service's name in the panel. */
  label: LocalText;
  /** What it is for. */
  description?: LocalText;
  /** Its cookies. The panel lists them, and a refusal deletes them. */
  cookies?: ListedCookie[];
}

export interface ConsentConfig {
  /** Change it to ask every visitor again. */
  revision?: string | number;
  /** How many days a choice lasts, from 1 to 400. Default: 365. */
  days?: number;
  /** The model for each ISO 3166 code, such as `US` or `CA-QC`. Anywhere else is `opt-in`. */
  regions?: Record<string, ConsentModel>;
  /** The visitor's code, where the page knows it. Default: what the region call gives. */
  region?: string;
  /** Further groups by id, such as `C0005`. */
  groups?: Record<string, ConsentGroupConfig>;
  /** Services by id, such as `youtube`. Each has a switch of its own under its group. */
  services?: Record<string, ConsentService>;
  /** The site's own cookies by group. The panel lists them, and a refusal deletes them. */
  cookies?: ByGroup<ListedCookie[]>;
  /** Further cookie names to delete when a group or service is refused; `*` is a wildcard. */
  clear?: ByGroup<string[]>;
  /** Keys of `localStorage` and `sessionStorage` to delete when a group or service is refused; `*` is a wildcard. */
  clearStorage?: ByGroup<string[]>;
}

const inUsualCase = (id: string): string => findChoice(CONSENT_GROUPS, id) ?? id;

// In a class name, a dash stands between two ids.
const groupIdRule = matching('a group id', /^\w+$/, inUsualCase);

const anyIdRule = matching('an id of letters, digits, - and _', /^[\w-]+$/, inUsualCase);

const namesRule = record(anyIdRule, () => list(textRule));

const byGroup = (entry: Rule): Rule => record(groupIdRule, () => entry);

const listedCookieRule = requiring<ListedCookie>(
  'a name',
  ({ name }) => name,
  shape<ListedCookie>({
    name: textRule,
    provider: localTextRule,
    purpose: localTextRule,
    duration: localTextRule,
  }),
);

const regionRule = matching('an ISO 3166 code such as GB or US-CA', REGION_CODE, regionCode);

/** A slip must not leave a strict subdivision to its lenient country. */
const modelRule: Rule = (...check) => choiceRule(CONSENT_MODELS)(...check) ?? 'opt-in';

const serviceRule = shape<ConsentService>({
  group: groupIdRule,
  label: localTextRule,
  description: localTextRule,
  cookies: list(listedCookieRule),
});

/** The keys that decide what is granted before the shell has started, which consent-default.js reads too. */
export const DEFAULT_RULES = {
  revision: textOrNumberRule,
  // Browsers keep no cookie for longer.
  days: rule('a whole number from 1 to 400', (days) =>
    Number.isInteger(days) && Number(days) > 0 && Number(days) <= 400 ? days : undefined,
  ),
  regions: record(regionRule, () => modelRule),
  region: regionRule,
};

export const consentRule = shape<ConsentConfig>({
  ...DEFAULT_RULES,
  services: record(anyIdRule, () => serviceRule),
  groups: byGroup(shape<ConsentGroupConfig>({ label: localTextRule, description: localTextRule })),
  cookies: byGroup(list(listedCookieRule)),
  clear: namesRule,
  clearStorage: namesRule,
});
