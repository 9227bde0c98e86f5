// Inlined above Google's tags, this gives Consent Mode's `default` from the stored choice.
import { consentWhere } from './core/config/consent.js';
import type { Config } from './core/config/types.js';
import { parseConsentCookie } from './core/consent/cookie.js';
import { googleCommand, googleSignals, type GoogleWindow } from './core/consent/google-signals.js';
import { parseCookies } from './core/cookies/header.js';
import { attempt } from './core/lib/values.js';

/** `bh-shell build` declares it in a block around this script. */
declare const bhBuiltConfig: Config | undefined;

const configs = [
  typeof bhBuiltConfig === 'undefined' ? undefined : bhBuiltConfig,
  ...[...document.querySelectorAll('script[data-bh-config]')].map((script) =>
    attempt(() => JSON.parse(script.textContent.trim()) as Config | null),
  ),
];

/** The last config that has the key wins, as in the shell. */
const setting = <Value>(read: (config: Config) => Value): Value | null | undefined =>
  configs
    .map((config) => (config ? read(config) : undefined))
    .filter((value) => value !== undefined)
    .pop();

const cookies = parseCookies(attempt(() => document.cookie) ?? '');
const cookie = (name: 'OptanonConsent' | 'OptanonAlertBoxClosed'): string =>
  cookies.get(setting((config) => config.cookies?.names?.[name]) ?? name) ?? '';

const { groups, revision, overridesPrivacySignal } = parseConsentCookie(cookie('OptanonConsent'));
const closedAt = attempt(() => decodeURIComponent(cookie('OptanonAlertBoxClosed'))) ?? '';
// A stored revision counts only against a config in sight: one further down the page may have a newer.
const isCurrent =
  (setting((config) => config.consent?.revision)
    ?.toString()
    .trim() ?? null) === revision;
const decided = !!groups && isCurrent && Date.parse(closedAt) > 0;
const signalled =
  (navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl && !overridesPrivacySignal;
const signals = googleSignals(
  consentWhere((group) => decided && groups[group] && !(signalled && group === 'C0004')),
);

const page = window as GoogleWindow;
page.bhDefaultFromChoice = decided;
(page.dataLayer ??= []).push(
  googleCommand('consent', 'default', decided ? signals : { ...signals, wait_for_update: 500 }),
);
