/** OneTrust's groups: strictly necessary, performance, functional and targeting. */
export const CONSENT_GROUPS = ['C0001', 'C0002', 'C0003', 'C0004'] as const;
export type ConsentGroup = (typeof CONSENT_GROUPS)[number];
export type Consent = Record<ConsentGroup, boolean>;

/** Strictly necessary cookies are always granted. */
export const consentWhere = (isGranted: (group: ConsentGroup) => unknown): Consent =>
  Object.fromEntries(
    CONSENT_GROUPS.map((group) => [group, group === 'C0001' || !!isGranted(group)]),
  ) as Consent;
