import type { Consent } from '../config/consent.js';

/** What we read of OneTrust's `OptanonConsent` cookie, a query string. */
export interface StoredConsent {
  /** Every group in it, also those that we do not know. Undefined where the list is missing or damaged. */
  groups: Record<string, boolean> | undefined;
  revision: string | null;
  /** The visitor switched targeting on although the browser sent Global Privacy Control. */
  overridesPrivacySignal: boolean;
}

export function parseConsentCookie(cookie: string | undefined): StoredConsent {
  const fields = new URLSearchParams(cookie);
  const entries = (fields.get('groups') ?? '').split(',').map((entry) => /^([\w-]+):([01])$/.exec(entry));
  return {
    groups: entries.includes(null)
      ? undefined
      : Object.fromEntries(entries.map((entry) => [entry?.[1], entry?.[2] === '1'])),
    revision: fields.get('bhRevision'),
    overridesPrivacySignal: fields.has('bhOverridesGpc'),
  };
}

/** The cookie with a new choice in it. Keys and groups that are not ours stay. */
export function writeConsentCookie(
  cookie: string | undefined,
  consent: Consent,
  revision: string | number | undefined,
  overridesPrivacySignal: boolean,
): string {
  const fields = new URLSearchParams(cookie);
  const groups = Object.entries({ ...parseConsentCookie(cookie).groups, ...consent });
  fields.set('groups', groups.map(([group, granted]) => `${group}:${Number(granted)}`).join());
  if (revision !== undefined) fields.set('bhRevision', String(revision));
  if (overridesPrivacySignal) fields.set('bhOverridesGpc', '1');
  else fields.delete('bhOverridesGpc');
  return fields.toString();
}
