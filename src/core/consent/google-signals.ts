import type { Consent, ConsentConfig, ConsentGroup } from '../config/consent.js';
import { modelOf } from '../config/regions.js';
import type { Switches } from './cookie.js';
import { type ConsentReading, grantedGroups } from './reading.js';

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

/** What the `default` said. consent-default.js leaves this on the window, for the shell. */
export interface GivenDefault {
  /** Whether it followed a stored choice. */
  bhDefaultFromChoice?: boolean;
  /** Whether it granted a group by region. */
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
 * Gives Consent Mode's `default`: the `chosen` groups, and what the regions grant. Where the visitor's region is
 * unknown, there is one for each kind of region, of which Google takes the closest match by its own lookup.
 */
export function giveGoogleDefault(
  reading: ConsentReading,
  chosen: Switches | undefined,
  { regions = {}, region: code }: ConsentConfig,
  push: (entry: object) => void,
): GivenDefault {
  const signals = (byDefault: boolean): object => googleSignals(grantedGroups(chosen, reading, byDefault));
  const give = (byDefault: boolean, region?: string[]): void =>
    push(
      googleCommand('consent', 'default', {
        ...signals(byDefault),
        ...(!chosen && { wait_for_update: 500 }),
        ...(region && { region }),
      }),
    );
  const codesWhere = (isLenient: boolean): string[] =>
    Object.keys(regions).filter((key) => (regions[key] !== 'opt-in') === isLenient);
  const mayBeLenient = code ? modelOf(regions, code) !== 'opt-in' : codesWhere(true).length > 0;
  const byRegion = mayBeLenient && JSON.stringify(signals(false)) !== JSON.stringify(signals(true));

  give(byRegion && !!code);
  for (const isLenient of byRegion && !code ? [false, true] : [])
    if (codesWhere(isLenient).length) give(isLenient, codesWhere(isLenient));
  return { bhDefaultFromChoice: !!chosen, bhDefaultByRegion: byRegion };
}
