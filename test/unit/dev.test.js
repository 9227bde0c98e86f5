import { expect, test } from 'vitest';
import { checkConfigFile } from '../../src/cli/check.js';
import { contrastsOf } from '../../src/cli/contrast.js';
import { tryDrafts } from '../../src/cli/dev/draft.js';
import { withValue } from '../../src/cli/dev/edit-json.js';
import { localConfig } from '../../src/cli/dev/local-config.js';
import { namedBrands } from '../../src/core/config/resolve-brands.js';
import { BASE_THEME } from '../../src/themes/themes.js';

const ORIGIN = 'http://127.0.0.1:4180';
const LIVE = 'https://www.live.example';

test('the local config names no other host, and is still a good config', () => {
  const item = { label: 'Wine', href: `${LIVE}/wine/?year=1`, icon: `${LIVE}/icon.svg` };
  const menus = {
    navigation: [{ ...item, children: [{ ...item, image: `${LIVE}/card.jpg` }] }],
    ...{ footer: [item], social: [item], accountMenu: [item] },
    announcement: { text: 'Now', href: LIVE },
    links: { careers: `${LIVE}/jobs/`, login: `${LIVE}/sso/`, contacts: 'mailto:a@example.com' },
  };
  const { config, problems } = checkConfigFile({
    ...menus,
    brands: {
      wine: {
        extends: 'main',
        ...menus,
        baseUrl: LIVE,
        hosts: ['live.example'],
        logo: `${LIVE}/logo.svg`,
        overlayLogo: `${LIVE}/o.svg`,
      },
    },
    ...{ apiBase: LIVE, webApiBase: LIVE, handlerUrl: LIVE, contentUrl: LIVE, filesUrl: LIVE },
    endpoints: { login: `${LIVE}/in`, platformLogout: `${LIVE}/out`, consent: `${LIVE}/receipts` },
    auth: { login: 'redirect', httpOnlyRefresh: true },
    cookies: { domain: 'live.example' },
    flags: { clientId: 'id', baseUrl: LIVE, bootstrap: { new: true } },
    errors: { dsn: 'https://key@live.example/1' },
    chat: 'app',
  });
  const local = localConfig(config, ORIGIN);
  expect([...problems, ...checkConfigFile(local).problems]).toEqual([]);
  expect(new Set(JSON.stringify(local).match(/https?:\/\/[^/"]+/g))).toEqual(new Set([ORIGIN]));
  expect(local.footer[0].href).toBe(`${ORIGIN}/_dev/away/www.live.example/wine/?year=1`);
  const { auth, cookies, flags, errors, chat, links, brands } = local;
  expect([auth, cookies, flags, errors, chat, links.login]).toEqual([
    {},
    {},
    { bootstrap: { new: true } },
    undefined,
    undefined,
    undefined,
  ]);
  expect(brands.wine.hosts).toEqual(['127.0.0.1', 'localhost']);
});

test('a draft changes the file’s own text, comments and all, and a bad value is named and left out', () => {
  const text =
    '{\n  // Ours\n  "brands": { "Main": { "theme": { "ink": "#111", "rule": "red" } } },\n  "redirects": {}\n}\n';
  const config = { brands: { main: { theme: { ink: '#111', rule: 'red' } } } };
  const drafts = { main: { accent: ' 0b5345', ink: 'inky', rule: '', logo: '' } };
  const { json, problems, settings } = tryDrafts({ config, text }, drafts, 'main', ORIGIN);
  expect(JSON.parse(json.replace('// Ours', '"comment": 1,'))).toEqual({
    comment: 1,
    brands: { Main: { theme: { ink: '#111', accent: '#0b5345' } } },
    redirects: {},
  });
  expect(problems).toEqual([expect.stringContaining('theme.ink "inky"')]);
  expect(settings.theme).toMatchObject({ accent: '#0b5345', ink: '#111', rule: BASE_THEME.rule });
});

test.each([
  ['{\n\t"a": 1 // A\n}', 'x', '{\n\t"b": "x",\n\t"a": 1 // A\n}'],
  ['{ "a": 1,  "b": "old" /* B */ }', 'x', '{ "a": 1,  "b": "x" /* B */ }'],
  ['{\n  "a": 1, // A\n  "b": 2\n}', undefined, '{\n  "a": 1 // A\n}'],
  ['{\r\n  "b": 2,\r\n  // A\r\n  "a": 1\r\n}', undefined, '{\r\n  // A\r\n  "a": 1\r\n}'],
  ['{ "a": 1, // A\n"b": 2}', undefined, '{ "a": 1 // A\n}'],
  ['{ "a": 1 }', undefined, '{ "a": 1 }'],
])('%j keeps its comments and layout when b becomes %s', (json, value, result) => {
  expect(withValue(json, ['b'], value)).toBe(result);
});

test('a draft shows in the fields of a brand that extends its own', () => {
  const config = { brands: { wine: { extends: 'main' }, main: {} } };
  const project = { config, text: JSON.stringify(config) };
  expect(tryDrafts(project, { main: { ink: '#333' } }, 'wine', ORIGIN).values.ink).toBe('#333');
});

test.each([
  [{ brands: { us: {}, main: {} } }, 'main'],
  [{ brands: { main: {}, us: {} }, brand: 'us' }, 'us'],
  [{ brands: { cars: {}, us: {} } }, 'cars'],
])('under %j, the brand that shows first is %s', (config, id) => {
  expect(namedBrands(config)[0].id).toBe(id);
});

test.each([
  ['#000', '#fff', 21],
  ['#777', '#fff', 4.47],
  ['WHITE', 'hsl(0 0% 0%)', 21],
  ['rgb(0 0 0 / 0%)', '#fff', 1],
  ['light-dark(rgb(0, 0, 0), #111)', 'light-dark(#fff, #111)', 1],
  ['var(--ink)', '#fff', undefined],
])('%s on %s has a contrast of %s', (ink, ground, ratio) => {
  expect(contrastsOf({ ...BASE_THEME, ink, ground })[0]).toEqual({
    text: 'ink',
    background: 'ground',
    ratio,
  });
});
