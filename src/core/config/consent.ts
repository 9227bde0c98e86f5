import { keyed, list, shape } from './rules.js';
import { textOrNumberRule, textRule } from './value-rules.js';

/** OneTrust's groups: strictly necessary, performance, functional and targeting. */
export const CONSENT_GROUPS = ['C0001', 'C0002', 'C0003', 'C0004'] as const;
export type ConsentGroup = (typeof CONSENT_GROUPS)[number];
export type Consent = Record<ConsentGroup, boolean>;

/** Strictly necessary cookies are always granted. */
export const consentWhere = (isGranted: (group: ConsentGroup) => unknown): Consent =>
  Object.fromEntries(
    CONSENT_GROUPS.map((group) => [group, group === 'C0001' || !!isGranted(group)]),
  ) as Consent;

export interface ConsentConfig {
  /** Change it to ask every visitor again. */
  revision?: string | number;
  /** The host's cookie names to delete when a group is refused; `*` is a wildcard. */
  clear?: Partial<Record<ConsentGroup, string[]>>;
}

export const consentRule = shape<ConsentConfig>({
  revision: textOrNumberRule,
  clear: keyed(CONSENT_GROUPS, () => list(textRule)),
});
