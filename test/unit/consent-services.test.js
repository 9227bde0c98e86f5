import { expect, onTestFinished, test, vi } from 'vitest';
import { checkConfigFile } from '../../src/cli/check.js';
import { createMemoryJar } from '../../src/core/cookies/jar.js';
import { setConsent } from '../../src/elements/consent/settings.js';
import { testShell } from './support/shell.js';

const DAY = 86_400_000;
const services = {
  youtube: { group: 'C0004', label: 'YouTube' },
  meta: { group: 'c0004', label: 'Meta' },
  maps: { group: 'C0003', label: 'Maps' },
};
const ALL = 'C0002 C0003 C0004 youtube meta maps';

/** One browser, in which each call of the result opens a page. */
function browser() {
  const jar = createMemoryJar();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  function visit(settings, { owned = true, ...more } = {}) {
    vi.advanceTimersByTime(1000);
    const tab = testShell({ jar, config: { consent: { services, ...settings } }, ...more });
    const { consent, store } = tab.shell;
    store.set(consent.owned, owned);
    const isOn = (id) => id !== 'C0001' && tab.get(consent.groups)[id];
    return {
      ...tab,
      ...consent,
      set: (wanted) => setConsent(tab.shell, wanted),
      granted: () => Object.keys(tab.get(consent.groups)).filter(isOn).join(' '),
      receipt: () => tab.get(consent.decisions).at(-1)?.receipt.groups,
    };
  }
  return { visit, jar };
}

test.each([
  ['a group brings its services', [{ C0004: true }], 'C0004 youtube meta'],
  ['a service is allowed alone', [[], { youtube: true }], 'youtube'],
  ['a service is refused alone', [['C0004'], { meta: false }], 'C0004 youtube'],
  ['another group leaves it be', [{ youtube: true }, { C0003: true }], 'C0003 youtube maps'],
  ['its group refuses it anew', [{ youtube: true }, { C0004: false }], ''],
  ['its group grants it anew', [{ meta: false }, { C0004: true }], 'C0004 youtube meta'],
  ['it outranks its group in one call', [{ meta: false, C0004: true }], 'C0004 youtube'],
  ['a list grants nothing else', [{ maps: true }, ['youtube', 'C0002']], 'C0002 youtube'],
  ['an id has any letter case', [['c0002'], { ' YouTube': true, c0003: true }], 'C0002 C0003 youtube maps'],
])('%s, on this page, the next, and one that follows another tool', (_, calls, granted) => {
  const { visit } = browser();
  const follower = visit({}, { owned: false, jar: createMemoryJar() });
  const page = visit();
  for (const tab of [page, follower]) calls.forEach(tab.set);
  expect([page.granted(), visit().granted(), follower.granted()]).toEqual([granted, granted, granted]);
  expect(page.receipt()).toEqual(page.get(page.groups));
  expect(page.warnings).toEqual([]);
});

test('an unknown id is left out with a warning, and an object with no known id changes nothing', () => {
  const { visit, jar } = browser();
  const page = visit();
  for (const wanted of [{ C0009: true }, {}]) page.set(wanted);
  expect([jar.read(), page.get(page.boxShown), page.receipt()]).toEqual(['', true, undefined]);
  page.set(['C0002', 'vimeo']);
  expect(page.granted()).toBe('C0002');
  expect(page.warnings).toEqual(
    ['"C0009": expected one of', '"vimeo"'].map((text) => expect.stringContaining(text)),
  );
});

test('allowing a service decides nothing else, nor does it revive a choice of an old revision', () => {
  const { visit } = browser();
  visit({ revision: 1 }).set(['C0002', 'maps']);
  visit({ revision: 2 }).set({ youtube: true });
  const page = visit({ revision: 2 });
  expect([page.granted(), page.get(page.boxShown)]).toEqual(['youtube', true]);
  page.set({ meta: false });
  expect(page.receipt()).toEqual({
    C0001: true,
    C0003: false,
    C0004: false,
    youtube: true,
    meta: false,
    maps: false,
  });
  expect(visit({ revision: 3 }).granted()).toBe('');
});

test('a service that is added later follows the choice about its group', () => {
  const { visit } = browser();
  visit({ services: { youtube: services.youtube } }).set(['C0003', 'youtube']);
  expect(visit().granted()).toBe('C0003 youtube maps');
});

test('Global Privacy Control keeps a service off, but for its own switch', () => {
  const { visit } = browser();
  visit().set(['meta']);
  const page = visit({}, { globalPrivacyControl: true });
  page.set({ youtube: true });
  expect([page.granted(), page.get(page.reading).services]).toMatchObject(['', [{ id: 'meta' }]]);
  page.choose({ youtube: true }, 'visitor', ['youtube']);
  page.chooseAll(true, 'visitor');
  expect(visit({}, { globalPrivacyControl: true }).granted()).toBe('C0002 C0003 youtube maps');
  expect(page.receipt()).toEqual(page.get(page.groups));
});

/** What a tool that knows no services does to the cookies: it changes its own keys, and keeps the rest. */
function rewrite(jar, fields, closes) {
  const cookie = new URLSearchParams(/OptanonConsent=([^;]*)/.exec(jar.read())[1]);
  for (const [name, value] of Object.entries(fields)) cookie.set(name, value);
  jar.write('OptanonConsent', String(cookie), 1);
  if (closes) jar.write('OptanonAlertBoxClosed', new Date(Date.now() + 1).toISOString(), 1);
}

const NONE = 'C0001:1,C0002:0,C0003:0,C0004:0';

test.each([
  ['a visit to OneTrust', { datestamp: 'today', interactionCount: '1' }, false, 'C0003 youtube'],
  ['"Reject all" in the last release', { groups: NONE }, true, ''],
  ['"Reject all" in OneTrust, which may keep the date', { groups: NONE, interactionCount: '2' }, false, ''],
  ['"Accept all" in either', { groups: NONE.replaceAll(':0', ':1') }, true, 'C0002 C0003 C0004 youtube meta'],
])('the services follow %s on a sibling site', (_, fields, closes, granted) => {
  const { visit, jar } = browser();
  visit().set({ C0003: true, maps: false, youtube: true });
  expect(decodeURIComponent(jar.read())).toContain('groups=C0001:1,C0002:0,C0003:1,C0004:0;');
  rewrite(jar, fields, closes);
  expect(visit().granted()).toBe(granted);
  // A later decision of ours must not bring the old grant back.
  visit().set({ maps: false });
  expect(visit().granted()).toBe(granted);
});

test('a brand without the service keeps it, until the visitor decides on its group there', () => {
  const { visit } = browser();
  visit().set(['youtube']);
  visit({ services: { maps: services.maps } }).set({ maps: true });
  visit({ services: {} }).set({ C0002: true });
  expect(visit().granted()).toBe('C0002 youtube maps');
  visit({ services: {} }).chooseAll(false, 'visitor');
  expect(visit().granted()).toBe('');
});

test('a service’s refusal lasts as long as its group’s grant, and another’s grant is not renewed', () => {
  const { visit, jar } = browser();
  visit().set({ C0004: true, youtube: false, maps: true });
  vi.advanceTimersByTime(360 * DAY);
  visit().set({ meta: true });
  vi.advanceTimersByTime(10 * DAY);
  expect(visit().granted()).toBe('C0004 meta');
  visit({ days: 5 }).set({ meta: true });
  rewrite(jar, {}, true);
  expect(visit().granted()).toBe('C0004 meta');
});

test('"Reject all" elsewhere ends a grant, also after the clock was set back', () => {
  const { visit, jar } = browser();
  visit().set([]);
  vi.setSystemTime(Date.now() - DAY);
  visit().set({ youtube: true });
  expect(visit().granted()).toBe('youtube');
  rewrite(jar, {}, true);
  expect(visit().granted()).toBe('');
});

test('refusals in storage outlast an unrelated choice on a sibling site, and are in the next receipt', () => {
  const { visit } = browser();
  const optOut = { regions: { US: 'opt-out' }, region: 'US' };
  const storage = new Map([['bh-shell:refusals', `${Date.now()} C0003 youtube:C0004:0:${Date.now()}`]]);
  visit(optOut).set({ C0002: false });
  const page = visit(optOut, { storage });
  expect(page.granted()).toBe('C0004 meta');
  page.set({ maps: true });
  expect(page.receipt()).toEqual({ C0001: true, C0002: false, C0003: false, youtube: false, maps: true });
});

test('consent.days ends each decision in its own time', () => {
  const { visit, jar } = browser();
  const write = vi.spyOn(jar, 'write');
  visit({ days: 30 }).chooseAll(true, 'visitor');
  expect(write.mock.calls.map(([, , seconds]) => seconds / 86_400)).toEqual([30, 30]);
  vi.advanceTimersByTime(29 * DAY);
  expect(visit({ days: 30 }).granted()).toBe(ALL);
  visit({ days: 30 }).set({ youtube: true });
  vi.advanceTimersByTime(2 * DAY);
  jar.write('OptanonAlertBoxClosed', '', 0);
  expect([true, false].map((owned) => visit({ days: 30 }, { owned }).granted())).toEqual([
    'youtube',
    'youtube',
  ]);
  vi.advanceTimersByTime(29 * DAY);
  expect(visit({ days: 30 }).granted()).toBe('');
});

test.each([
  [{ days: 730 }, 'days 730: expected a whole number from 1 to 400'],
  [{ days: 0 }, 'days 0'],
  [{ services: { vimeo: { label: 'Vimeo' } } }, 'vimeo: expected a "group"'],
  [{ services: { vimeo: { group: 'C0009', label: 'Vimeo' } } }, 'the service stays off'],
  [{ services: { vimeo: { group: 'C0004' } } }, 'expected a "label"'],
  [{ services: { c0002: services.maps } }, 'an id that no group has'],
  [{ services: { 'you tube': services.maps } }, 'an id of letters'],
])('the config %j gets one message', (consent, message) => {
  const { problems, hints } = checkConfigFile({ consent });
  expect([...problems, ...hints]).toEqual([expect.stringContaining(message)]);
});
