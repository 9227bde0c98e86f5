import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { regionCodeIn } from '../../src/core/config/regions.js';
import { googleSignals } from '../../src/core/consent/google-signals.js';
import { createMemoryJar } from '../../src/core/cookies/jar.js';
import { testShell } from './support/shell.js';

const CLOSED = 'OptanonAlertBoxClosed=2026-01-01T00:00:00.000Z';
const ALL = 'groups=C0001:1,C0002:1,C0003:1,C0004:1';

/** The signals that Google takes from the built consent-default.js, for a visitor whom it places in this region. */
function defaultSignals({ cookies = '', config = {}, globalPrivacyControl, refusals }, code = '') {
  const window = {};
  runInNewContext(readFileSync('dist/consent-default.js', 'utf8'), {
    window,
    URLSearchParams,
    localStorage: { getItem: () => refusals },
    navigator: { globalPrivacyControl },
    document: { cookie: cookies, querySelectorAll: () => [{ textContent: JSON.stringify(config) }] },
  });
  const defaults = window.dataLayer.map((command) => command[2]);
  const naming = (place) => defaults.find(({ region }) => region?.includes(place));
  return naming(code) ?? naming(code.slice(0, 2)) ?? defaults.find(({ region }) => !region);
}

test.each([
  ['a first visit', 1, {}],
  ['a stored choice', 2, { cookies: `OptanonConsent=groups=C0001:1,C0002:1; ${CLOSED}` }],
  ['groups without a decision', 1, { cookies: `OptanonConsent=${ALL}` }],
  ['Global Privacy Control', 4, { cookies: `OptanonConsent=${ALL}; ${CLOSED}`, globalPrivacyControl: true }],
  [
    'the same revision',
    7,
    { cookies: `OptanonConsent=${ALL}&bhRevision=1; ${CLOSED}`, config: { consent: { revision: 1 } } },
  ],
  [
    'a new revision',
    1,
    { cookies: `OptanonConsent=${ALL}&bhRevision=1; ${CLOSED}`, config: { consent: { revision: 2 } } },
  ],
  [
    'a renamed cookie',
    7,
    { cookies: `choice=${ALL}; ${CLOSED}`, config: { cookies: { names: { OptanonConsent: 'choice' } } } },
  ],
])('for %s, consent-default.js and the shell grant the same %i signals', (_, count, visit) => {
  const signals = defaultSignals(visit);
  expect(Object.values(signals).filter((signal) => signal === 'granted')).toHaveLength(count);
  const { shell, get } = testShell(visit);
  shell.store.set(shell.consent.owned, true);
  expect(signals).toMatchObject(googleSignals(get(shell.consent.groups)));
});

const regions = { us: 'opt-out', 'US-CO': 'notice', CA: 'Notice', ca_qc: 'opt-in' };

/** The shell as a page's consent tool, for a visitor in this region. */
function visitFrom(code, { consent, ...visit } = {}) {
  const storage = new Map([['bh-shell:refusals', visit.refusals]]);
  const tab = testShell({ ...visit, storage, config: { consent: { regions, ...consent } } });
  const { store, consent: state } = tab.shell;
  store.set(state.owned, true);
  store.set(state.foundRegion, code);
  const granted = () => Object.keys(tab.get(state.groups)).filter((group) => tab.get(state.groups)[group]);
  return { ...tab, consent: state, granted: () => granted().slice(1).join() };
}

test.each([
  ['US-NY', 'opt-out'],
  ['US-CO', 'notice'],
  ['US', 'notice'],
  ['CA-ON', 'notice'],
  ['CA-QC', 'opt-in'],
  ['CA', 'opt-in'],
  ['FR-IDF', 'opt-in'],
  [null, 'opt-in'],
])('%s is %s', (code, model) => {
  const { get, consent, warnings } = visitFrom(code);
  expect([get(consent.model), get(consent.boxShown), warnings]).toEqual([model, model !== 'opt-out', []]);
});

test.each([
  [{ country: { iso_code: 'us' }, subdivisions: [{ iso_code: 'ca' }, { iso_code: 'x' }] }, 'US-CA'],
  [{ country: { iso_code: 'US' }, subdivisions: [{ iso_code: 'California' }] }, 'US'],
  [{ country: { iso_code: 'HK' }, subdivisions: null }, 'HK'],
  [{ country: { iso_code: 'USA' } }, undefined],
  ['<html>', undefined],
])('the reply %j names %s', (reply, code) => {
  expect(regionCodeIn(reply)).toBe(code);
});

test('a code that no lookup gives, or an unknown model, is refused', () => {
  const { warnings } = testShell({
    config: { consent: { regions: { UK: 'notice', USA: 'notice', US: 'optout' } } },
  });
  expect(warnings).toEqual(
    ['"UK": expected an ISO', '"USA": expected an ISO', 'one of opt-in'].map((text) =>
      expect.stringContaining(text),
    ),
  );
});

const OLD_REFUSAL = {
  cookies: `OptanonConsent=groups=C0002:0,C0003:1&bhRevision=1; ${CLOSED}`,
  consent: { revision: 2 },
};

test.each([
  ['a first visit', 'US-NY', 'C0002,C0003,C0004', {}],
  ['a first visit', 'CA-QC', '', {}],
  ['a first visit', 'FR', '', {}],
  ['Global Privacy Control', 'CA-ON', 'C0002,C0003', { globalPrivacyControl: true }],
  ['a decision', 'US-NY', 'C0003', { cookies: `OptanonConsent=groups=C0002:0,C0003:1; ${CLOSED}` }],
  ['a refusal under an old revision', 'US-NY', 'C0003,C0004', OLD_REFUSAL],
  ['a choice that cannot be read', 'US-NY', '', { cookies: `OptanonConsent=groups=C00; ${CLOSED}` }],
  ['a kept refusal, with no cookie', 'US-NY', 'C0002,C0003', { refusals: `${Date.now()} C0004 ` }],
  ['a kept refusal that has run out', 'US-NY', 'C0002,C0003,C0004', { refusals: '1000 C0004 ' }],
  [
    'a kept refusal, and a newer choice',
    'US-NY',
    'C0002,C0003,C0004',
    { refusals: `${Date.now()} C0004 `, cookies: `OptanonConsent=${ALL}; ${CLOSED}` },
  ],
  [
    'a choice older than consent.days',
    'FR',
    '',
    { cookies: `OptanonConsent=${ALL}; ${CLOSED}`, consent: { days: 30 } },
  ],
  ['OneTrust’s defaults from a laxer region', 'FR', '', { cookies: `OptanonConsent=${ALL}` }],
])('%s in %s grants "%s", in the shell and at Google', (_, code, granted, visit) => {
  const tab = visitFrom(code, visit);
  expect(tab.granted()).toBe(granted);
  for (const [region, placed] of [
    [undefined, code],
    [code, 'DE'],
  ]) {
    const config = { consent: { regions, region, ...visit.consent } };
    expect(defaultSignals({ ...visit, config }, placed)).toMatchObject(
      googleSignals(tab.get(tab.consent.groups)),
    );
  }
});

test.each([['US-NY'], [undefined], [null]])(
  'refusing one group in %s decides no other, and no default follows to a stricter region',
  (code) => {
    const jar = createMemoryJar();
    const { get, consent } = visitFrom(code, { jar });
    consent.choose({ C0004: false }, 'script');
    expect(get(consent.decisions)).toMatchObject([{ receipt: { source: 'script', region: code ?? null } }]);
    expect(get(consent.decisions)[0].receipt.groups).toEqual({ C0001: true, C0004: false });
    expect(['US-NY', 'FR'].map((place) => visitFrom(place, { jar }).granted())).toEqual(['C0002,C0003', '']);
    const inParis = visitFrom('FR', { jar });
    expect(inParis.get(inParis.consent.boxShown)).toBe(true);
    inParis.consent.choose({ C0003: true }, 'visitor');
    expect([inParis.get(inParis.consent.boxShown), visitFrom('US-NY', { jar }).granted()]).toEqual([
      false,
      'C0003',
    ]);
  },
);

test('under a notice, a choice that names no group is none', () => {
  const { get, consent } = visitFrom('CA-ON');
  consent.choose({}, 'script');
  expect([get(consent.decisions), get(consent.boxShown)]).toEqual([[], true]);
});

test('a misspelt model is opt-in, and not its country’s', () => {
  expect(visitFrom('CA-QC', { consent: { regions: { CA: 'notice', 'CA-QC': 'optin' } } }).granted()).toBe('');
});

test('a page that follows another tool takes no default from a region', () => {
  const { shell, consent, granted } = visitFrom('US-NY');
  shell.store.set(consent.owned, false);
  expect(granted()).toBe('');
});

test.each([
  [{ C0002: false, C0003: false, C0004: false }, 'H12:0,H3:0 V1:0'],
  [{ C0002: false, C0003: true }, 'H12:0,H3:0 V1:0'],
  [{ C0003: true }, 'H12:1,H3:0 V1:1'],
])('the choice %j leaves OneTrust’s hosts and vendors as %s', (choice, expected) => {
  const cookies = `OptanonConsent=groups=C0002:1,C0003:0&hosts=H12%3A1%2CH3%3A0&genVendors=V1:1; ${CLOSED}`;
  const { shell, consent } = visitFrom('FR', { cookies });
  consent.choose(choice, 'visitor');
  const fields = new URLSearchParams(shell.cookies.latest('OptanonConsent'));
  expect(`${fields.get('hosts')} ${fields.get('genVendors')}`).toBe(expected);
});
