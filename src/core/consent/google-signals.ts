import type { Consent, ConsentGroup } from '../config/consent.js';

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
  /** Set once consent-default.js has given the `default`: whether it found a stored choice. */
  bhDefaultFromChoice?: boolean;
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
