import type { Consent, ConsentConfig, ConsentGroup } from '../config/consent.js';
import { modelOf } from '../config/regions.js';
import { type ConsentEvidence, grantedGroups, readConsent } from './reading.js';

/** Google Consent Mode v2. */
const GROUP_OF_SIGNAL: Record<string, ConsentGroup> = {
  security_storage: 'C0001',
  analytics_storage: 'C0002',
  functionality_storage: 'C0003',
  personalization_storage: 'C0003',
  ad_storage: 'C0004',
  ad_user_data: 'C0004',
  ad_personalization: 'C0004',
};

export interface GoogleWindow {
  dataLayer?: object[];
  /** Set once the `default` is given: whether it follows a stored choice. */
  bhDefaultFromChoice?: boolean;
  /** Set with it: whether that `default` grants a group by region. */
  bhDefaultByRegion?: boolean;
}

export const googleSignals = (consent: Consent): object =>
  Object.fromEntries(
    Object.entries(GROUP_OF_SIGNAL).map(([signal, group]) => [signal, consent[group] ? 'granted' : 'denied']),
  );

/** A data layer entry, as `gtag(…)` makes it. */
export const googleCommand: (...command: unknown[]) => object = function () {
  // eslint-disable-next-line prefer-rest-params -- Google's tags act only on a real arguments object.
  return arguments;
};

/**
 * Gives Consent Mode's `default`, from the stored choice. Where the visitor's region is unknown, there is also one for
 * each kind of region, of which Google takes the closest match by its own lookup.
 */
export function giveGoogleDefault(
  evidence: ConsentEvidence,
  { revision, days, regions = {}, region: code }: ConsentConfig,
  push: (entry: object) => void,
): void {
  // Where no revision is in sight, a stored one does not count: a config further down the page may have a newer.
  const reading = readConsent(evidence, { revision: revision ?? null, days });
  const { decided, groups } = reading;
  const signals = (byDefault: boolean): object =>
    googleSignals(grantedGroups(decided ? groups : undefined, reading, byDefault));
  const give = (byDefault: boolean, region?: string[]): void =>
    push(
      googleCommand('consent', 'default', {
        ...signals(byDefault),
        ...(!decided && { wait_for_update: 500 }),
        ...(region && { region }),
      }),
    );
  const codesWhere = (isLenient: boolean): string[] =>
    Object.keys(regions).filter((key) => (regions[key] !== 'opt-in') === isLenient);
  const mayBeLenient = code ? modelOf(regions, code) !== 'opt-in' : codesWhere(true).length > 0;
  const byRegion = mayBeLenient && JSON.stringify(signals(false)) !== JSON.stringify(signals(true));

  Object.assign(window, { bhDefaultFromChoice: decided, bhDefaultByRegion: byRegion });
  give(byRegion && !!code);
  if (!byRegion || code) return;
  for (const isLenient of [false, true])
    if (codesWhere(isLenient).length) give(isLenient, codesWhere(isLenient));
}
