import { expect, test } from 'vitest';
import { logOut } from '../../src/core/auth/log-out.js';
import { safeNext } from '../../src/core/auth/next.js';
import { signInMark, adoptPrefetched } from '../../src/core/handover/prefetched.js';
import { loginUrl } from '../../src/core/site/login.js';
import { testShell } from './support/shell.js';

const now = () => Math.floor(Date.now() / 1000);
const token = (claims) =>
  `e30.${Buffer.from(JSON.stringify({ sub: '1', ...claims })).toString('base64url')}.x`;
const valid = (jti) => token({ jti, iat: now(), exp: now() + 900 });
const json = (body, status = 200) =>
  Response.json(body, { status, headers: { Date: new Date().toUTCString() } });
const paths = (requests) => requests.map(({ url }) => new URL(url).pathname);

test('a 401 gets one refresh and one retry, also with retries off, and a reply may omit refresh', async () => {
  const [refresh, fresh] = [valid('r'), valid('fresh')];
  const { shell, get, requests } = testShell({
    cookies: `access=${valid('old')}; refresh=${refresh}`,
    fetch: ({ url }) => (url.includes('refresh') ? json({ access: fresh }) : json({}, 401)),
  });
  await expect(
    (await shell.calls()).request('/lots/', { method: 'POST', retry: false }),
  ).rejects.toMatchObject({ code: 401 });
  expect(paths(requests)).toEqual(['/lots/', '/api/token/refresh/', '/lots/']);
  expect(requests[2].headers.get('Authorization')).toBe(`Bearer ${fresh}`);
  expect([get(shell.auth.access), get(shell.auth.refresh)]).toEqual([fresh, refresh]);
});

test.each([
  ['', 'access_token is missing'],
  ['refresh=cut.short', 'Refresh token is malformed'],
  [`refresh=${token({ iat: now() - 100, exp: now() - 50 })}`, 'The token has expired'],
])('with the cookies "%s" a call fails with "%s", and no session is left', async (cookies, message) => {
  const { shell, get } = testShell({ cookies, fetch: () => json({}, 401) });
  await expect((await shell.calls()).request('/lots/')).rejects.toMatchObject({ code: 401, message });
  expect(get(shell.auth.persona)).toBe('guest');
});

test('a refresh that is answered after logout signs nobody back in', async () => {
  const { shell, get } = testShell({
    cookies: `refresh=${valid('r')}`,
    fetch() {
      shell.setCookies(['refresh', '', 0]);
      return json({ access: valid('a'), refresh: valid('r2') });
    },
  });
  await expect((await shell.calls()).request('/lots/')).rejects.toMatchObject({ code: 401 });
  expect(get(shell.auth.persona)).toBe('guest');
});

test('logout resets every query, and leaves the account area for the home page', async () => {
  const keys = [
    'user',
    'followed-lots',
    'followed-departments',
    'followed-sales',
    'followed-artists',
    'interests',
    'userAddresses',
    'userRegistrations',
    'other',
  ];
  const { shell, navigations } = testShell({
    url: 'https://www.example.com/fr/account/bids/',
    cookies: `access=${valid('a')}`,
    fetch: () => json([1]),
  });
  const api = await shell.calls();
  for (const key of keys) expect(await api.query(key, `/${key}/`)).toEqual([1]);
  await api.logout();
  for (const key of keys) await expect(api.query(key, `/${key}/`)).rejects.toThrow('access_token is missing');
  expect(navigations).toEqual(['https://www.example.com/fr/']);
});

test('a logout that is answered late leaves a newer sign-in alone', async () => {
  const newer = token({ sub: '2', exp: now() + 900 });
  const { shell, get, navigations } = testShell({
    cookies: `access=${valid('a')}`,
    fetch() {
      shell.setCookies(['access', newer, 900]);
      return json({});
    },
  });
  await logOut(shell);
  expect([get(shell.auth.access), navigations]).toEqual([newer, []]);
});

test.each([
  ['access=ann', { customerId: 'ann' }, { vip: true }],
  ['access=bob', null, {}],
  ['', null, {}],
])('a page prefetched for one sign-in and shown with "%s" has the user %j', (cookies, user, flags) => {
  const mark = signInMark(testShell({ cookies: 'access=ann' }).shell);
  const { shell, get } = testShell({ cookies });
  adoptPrefetched(shell, {
    user: { customerId: 'ann' },
    flags: { vip: true },
    region: { currency: 'EUR' },
    mark,
  });
  expect([get(shell.auth.user), get(shell.flags.values)]).toEqual([user, flags]);
  expect(get(shell.currency.prefetchedRegion)).toEqual({ currency: 'EUR' });
});

test('a user reply of the wrong shape leaves the visitor signed in and unreachable', async () => {
  const { shell, get } = testShell({ cookies: `access=${valid('a')}`, fetch: () => json({ id: 1 }) });
  expect(get(shell.auth.status)).toBe('loading');
  await (await (await shell.calls()).account()).loadUser();
  expect([get(shell.auth.status), get(shell.auth.persona), get(shell.auth.user)]).toEqual([
    'unreachable',
    'logged-in',
    null,
  ]);
});

const config = {
  brands: {
    main: { baseUrl: 'https://www.example.com', hosts: ['old.example.com'] },
    us: { baseUrl: 'https://us.example.com' },
  },
};

test.each([
  ['/lot/?a=1&b=%C3%A9', 'https://www.example.com/lot/?a=1&b=%C3%A9'],
  ['https://us.example.com/sell/', 'https://us.example.com/sell/'],
  ...[
    'https://evil.test/',
    '//evil.test',
    '/\\evil.test',
    'javascript:alert(1)',
    '/login/',
    '/fr/logout',
    '',
  ].map((next) => [next, 'https://www.example.com/']),
])('next=%s leads to %s', (next, destination) => {
  expect(safeNext(testShell({ config }).shell, next)).toBe(destination);
});

test.each([
  ['https://www.example.com/lot/?a=%C3%A9&reset-token=t', '/lot/?a=%C3%A9'],
  ['https://www.example.com//evil.test/', '/evil.test/'],
  ['https://old.example.com/page', 'https://old.example.com/page'],
  ['https://www.example.com/logout/', '/'],
  ['https://partner.test/post', '/'],
])('the login link on %s comes back to %s', (url, next) => {
  const { shell, get } = testShell({ config, url });
  expect(loginUrl(get(shell.page.site), get(shell.page.address))).toBe(
    `https://www.example.com/login/?next=${encodeURIComponent(next)}`,
  );
});
