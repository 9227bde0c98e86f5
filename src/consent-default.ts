// Inlined above Google's tags, this gives Consent Mode's `default` before the shell has started.
import { pushData, sendsPrivacySignal } from './browser/env.js';
import { DEFAULT_RULES } from './core/config/consent.js';
import { cookiesRule } from './core/config/cookies.js';
import { type Config, mergeDeep } from './core/config/index.js';
import { shape, SILENT } from './core/config/rules.js';
import { giveGoogleDefault } from './core/consent/google-signals.js';
import { readConsent, REFUSALS_KEY } from './core/consent/reading.js';
import { parseCookies } from './core/cookies/header.js';
import { cookieName } from './core/cookies/state.js';
import { attempt } from './core/lib/values.js';

/** `bh-shell build` declares it in a block around this script. */
declare const bhBuiltConfig: Config | undefined;

/** The shell itself warns of whatever this refuses. */
const rule = shape({ consent: shape(DEFAULT_RULES), cookies: cookiesRule });

const config = [
  typeof bhBuiltConfig === 'undefined' ? undefined : bhBuiltConfig,
  ...[...document.querySelectorAll('script[data-bh-config]')].map((script): unknown =>
    attempt(() => JSON.parse(script.textContent.trim())),
  ),
].reduce<Config>((known, given) => mergeDeep(known, rule(given, '', SILENT) ?? {}), {});

const cookies = parseCookies(attempt(() => document.cookie) ?? '');
const closedAt = cookies.get(cookieName(config, 'OptanonAlertBoxClosed'));
const { consent = {} } = config;

const reading = readConsent(
  {
    cookie: cookies.get(cookieName(config, 'OptanonConsent')),
    closedAt: attempt(() => decodeURIComponent(closedAt ?? '')),
    refusals: attempt(() => localStorage.getItem(REFUSALS_KEY)),
    globalPrivacyControl: sendsPrivacySignal(),
    now: Date.now,
  },
  // Where no revision is in sight, a stored one does not count: a config further down the page may have a newer.
  { revision: null, ...consent },
);

Object.assign(
  window,
  giveGoogleDefault(reading, reading.decided ? reading.groups : undefined, consent, pushData),
);
