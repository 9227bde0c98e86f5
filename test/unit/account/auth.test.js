import { expect, onTestFinished, test, vi } from 'vitest';
import { cleanCode } from '../../../src/elements/account/code.lazy.js';
import { safeNext } from '../../../src/core/site/next.js';
import { createMemoryJar } from '../../../src/core/cookies/jar.js';
import { adoptPrefetched, accessTokenFingerprint } from '../../../src/core/handover/prefetched.js';
import { loginUrl } from '../../../src/core/site/login.js';
import { keepUserLoaded } from '../../../src/elements/account/start.lazy.js';
import { testShell } from '../support/shell.js';

const USER = '/api/v2/client/token/';
const now = () => Math.floor(Date.now() / 1000);
const token = (claims) =>
  `e30.${Buffer.from(JSON.stringify({ sub: '1', ...claims })).toString('base64url')}.x`;
const valid = (jti) => token({ jti, iat: now(), exp: now() + 900 });
const json = (body, status = 200) =>
  Response.json(body, { status, headers: { Date: new Date().toUTCString() } });
const accountOf = async ({ shell }) => (await shell.calls()).account();
const tokensOf = ({ shell, get }) => get(shell.auth.cookies).live;
/** On a host that the config names, any value of a login cookie is the shell's. */
const LISTED = { brands: { main: { baseUrl: 'https://www.example.com' } } };
const paths = (requests) => requests.map(({ url }) => new URL(url).pathname);

test('a 401 gets one refresh and one retry, also with retries off, and a reply may omit refresh', async () => {
  const [refresh, fresh] = [valid('r'), valid('fresh')];
  const { shell, get, requests } = testShell({
    cookies: `access=${valid('old')}; refresh=${refresh}`,
    fetch({ url }) {
      if (url.includes('refresh')) return json({ access: fresh });
      return url.includes('lots') ? json({}, 401) : json({ customerId: 1 });
    },
  });
  await expect(
    (await accountOf({ shell })).request('/lots/', { method: 'POST', retry: false }),
  ).rejects.toMatchObject({ code: 401 });
  expect(paths(requests)).toEqual([USER, '/lots/', '/api/token/refresh/', '/lots/']);
  expect(requests[3].headers.get('Authorization')).toBe(`Bearer ${fresh}`);
  expect(tokensOf({ shell, get })).toEqual({ access: fresh, refresh });
});

test.each([
  ['', 'access_token is missing'],
  ['refresh=cut.short', 'Refresh token is malformed'],
  [`refresh=${token({ iat: now() - 100, exp: now() - 50 })}`, 'The token has expired'],
])('with the cookies "%s" a call fails with "%s", and no session is left', async (cookies, message) => {
  const jar = createMemoryJar();
  const { shell, get } = testShell({ config: LISTED, jar, fetch: () => json({}, 401) });
  const account = await accountOf({ shell });
  if (cookies) jar.write(...cookies.split('='), 60);
  await expect(account.request('/lots/')).rejects.toMatchObject({ code: 401, message });
  expect([get(shell.auth.persona), jar.read()]).toEqual(['guest', '']);
});

test('a refresh that is answered after logout signs nobody back in', async () => {
  const { shell, get } = testShell({
    cookies: `refresh=${valid('r')}`,
    fetch() {
      shell.setCookies(['refresh', '', 0]);
      return json({ access: valid('a'), refresh: valid('r2') });
    },
  });
  await expect((await accountOf({ shell })).request('/lots/')).rejects.toMatchObject({ code: 401 });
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
  const api = await accountOf({ shell });
  for (const key of keys) expect(await api.query(key, `/${key}/`)).toEqual([1]);
  await api.logout();
  for (const key of keys) await expect(api.query(key, `/${key}/`)).rejects.toThrow('access_token is missing');
  expect(navigations).toEqual(['https://www.example.com/fr/']);
});

test('a logout that is answered late leaves a newer sign-in alone', async () => {
  const newer = token({ sub: '2', exp: now() + 900 });
  const { shell, get, navigations } = testShell({
    cookies: `access=${valid('a')}`,
    fetch({ url }) {
      if (url.includes('logout')) shell.setCookies(['access', newer, 900]);
      return json({ customerId: 1 });
    },
  });
  await (await accountOf({ shell })).logout();
  expect([tokensOf({ shell, get }).access, navigations]).toEqual([newer, []]);
});

test.each([
  ['access=ann', { customerId: 'ann' }, { vip: true }],
  ['access=bob', null, {}],
  ['', null, {}],
])('a page prefetched for one sign-in and shown with "%s" has the user %j', (cookies, user, flags) => {
  const tokenFingerprint = accessTokenFingerprint(testShell({ config: LISTED, cookies: 'access=ann' }).shell);
  const { shell, get } = testShell({ config: LISTED, cookies });
  adoptPrefetched(shell, {
    user: { customerId: 'ann' },
    flags: { vip: true },
    region: { currency: 'EUR' },
    tokenFingerprint,
  });
  expect([get(shell.auth.user), get(shell.flags.values)]).toEqual([user, flags]);
  expect(get(shell.currency.prefetchedRegion)).toEqual({ currency: 'EUR' });
});

test('a user reply of the wrong shape leaves the visitor signed in and unreachable', async () => {
  const { shell, get } = testShell({ cookies: `access=${valid('a')}`, fetch: () => json({ id: 1 }) });
  expect(get(shell.auth.status)).toBe('loading');
  await (await accountOf({ shell })).loadUser();
  expect([get(shell.auth.status), get(shell.auth.persona), get(shell.auth.user)]).toEqual([
    'unreachable',
    'logged-in',
    null,
  ]);
});

test.each([
  ['ann', { customerId: 'ann' }],
  ['bob', null],
])('a prefetched user does not outlast her token, even before any chunk has come: %s', (access, user) => {
  const { shell, get } = testShell({ config: LISTED, cookies: 'access=ann' });
  adoptPrefetched(shell, { user: { customerId: 'ann' }, tokenFingerprint: accessTokenFingerprint(shell) });
  shell.setCookies(['access', access, 900]);
  expect(get(shell.auth.user)).toEqual(user);
});

test('a refresh of opaque tokens in another tab costs neither the user, nor the cache, nor a call', async () => {
  const jar = createMemoryJar();
  let issued = 0;
  const issue = () => ({
    access: `a${++issued}`,
    refresh: `r${issued}`,
    expiresIn: 60,
    refreshExpiresIn: 600,
  });
  const user = vi.fn(() => ({ customerId: 7 }));
  const [first, second] = [0, 1].map(() => testShell({ jar, fetch: () => json([issued]) }));
  first.shell.store.set(first.shell.auth.provider, { refresh: issue, user });
  second.shell.store.set(second.shell.auth.provider, { refresh: issue, user: () => ({ customerId: 7 }) });
  const [one, other] = [await accountOf(first), await accountOf(second)];
  await one.signIn(issue());
  await one.query('lots', '/lots/');
  jar.write('access', '', 0);
  await other.request('/lots/');
  expect([await one.query('lots', '/lots/'), tokensOf(first).access]).toEqual([[1], 'a2']);
  expect([first.get(first.shell.auth.user), user.mock.calls.length]).toEqual([{ customerId: 7 }, 1]);
});

test('with httpOnlyRefresh, a refresh for another customer signs out, tells, and revokes their cookie', async () => {
  const anns = token({ sub: 'ann', exp: now() + 900 });
  const tab = testShell({
    config: { auth: { httpOnlyRefresh: true } },
    fetch: ({ url }) => json(url.includes('refresh') ? { access: anns } : { customerId: 1 }),
  });
  const account = await accountOf(tab);
  await account.signIn({ access: valid('bob') });
  tab.shell.setCookies(['access', '', 0]);
  await expect(account.request('/lots/')).rejects.toMatchObject({ code: 401 });
  expect(tab.get(tab.shell.auth.persona)).toBe('guest');
  expect(tab.events).toContain('bh-session-expired');
  await expect.poll(() => paths(tab.requests).at(-1)).toBe('/api/auth/logout/');
  expect(tab.requests.at(-1).headers.get('Authorization')).toBe(`Bearer ${anns}`);
});

/** A tab whose server set two opaque tokens, of which the refresh token gives the customer `renewedAs`. */
async function withServersTokens(renewedAs, fetch) {
  const jar = createMemoryJar('access=a1; refresh=r1');
  const tab = testShell({ jar, fetch: (request) => fetch(request, jar) });
  tab.shell.store.set(tab.shell.auth.provider, {
    refresh: () => ({ access: 'a2', expiresIn: 60 }),
    user: ({ token: sent }) => ({ customerId: sent === 'a1' ? 7 : renewedAs }),
  });
  const account = await accountOf(tab);
  await account.loadUser();
  return account.request('/bids/', { method: 'POST' }).then(
    ({ status }) => status,
    ({ code }) => code,
  );
}

test.each([
  [7, 201],
  [8, 401],
])(
  'a refused call with a server’s opaque tokens, where the refresh gives customer %i, ends in %i',
  async (id, status) => {
    const answer = ({ headers }) => json({}, headers.get('Authorization') === 'Bearer a2' ? 201 : 401);
    expect(await withServersTokens(id, answer)).toBe(status);
  },
);

test('a reply is dropped where it has become unclear whose the cookies are', async () => {
  expect(await withServersTokens(7, (_, jar) => (jar.write('access', '', 0), json({}, 201)))).toBe(401);
});

test('with httpOnlyRefresh, the shared cookie lasts as the reply says, and names nobody', async () => {
  const jar = createMemoryJar();
  const write = vi.spyOn(jar, 'write');
  const tab = testShell({
    jar,
    config: { auth: { httpOnlyRefresh: true } },
    fetch: () => json({ customerId: 'ann' }),
  });
  await (
    await accountOf(tab)
  ).signIn({ access: token({ sub: undefined, exp: now() + 900 }), refreshExpiresIn: 3600 });
  const [, mark, maxAge] = write.mock.calls.findLast(([name]) => name === 'signed-in');
  expect([mark, maxAge]).toEqual([expect.stringMatching(/^[\da-f]{16}$/), 3600]);
});

test.each(['access=granted', 'refresh=30', 'access=a.b.c; signed-in=true'])(
  'without a base URL, the page’s own cookies "%s" are left alone',
  async (cookies) => {
    const jar = createMemoryJar(cookies);
    const tab = testShell({ jar });
    const account = await accountOf(tab);
    await expect(account.request('/lots/')).rejects.toThrow('access_token is missing');
    await account.logout();
    expect([tab.get(tab.shell.auth.persona), tab.requests]).toEqual(['guest', []]);
    expect(jar.read()).toContain(cookies);
  },
);

test('a second login by the same customer is no logout for the sibling brands', async () => {
  const jar = createMemoryJar();
  const account = await accountOf(testShell({ jar, fetch: () => json({ customerId: 1 }) }));
  for (const jti of [1, 2]) await account.signIn({ access: valid(jti) });
  expect(jar.read()).not.toContain('signed-out');
  await account.signIn({ access: token({ sub: '2', exp: now() + 900 }) });
  expect(jar.read()).toContain('signed-out');
});

test('each logout by the site’s own server ends the sign-in, though it deletes nothing, and is no expiry', async () => {
  const jar = createMemoryJar();
  const tab = testShell({ jar, fetch: () => json({ customerId: 1 }) });
  const account = await accountOf(tab);
  for (const jti of [1, 2]) {
    await account.signIn({ access: valid(jti) });
    jar.write('signed-out', '1', 60);
    tab.shell.cookies.sync();
  }
  expect([tab.events, jar.read()]).toEqual([
    ['bh-login', 'bh-logout', 'bh-login', 'bh-logout'],
    expect.stringMatching(/^signed-out=\d{13}$/),
  ]);
});

test.each([
  ['one that is good', 900, undefined, 0],
  ['one that is good, with fresh', 900, { fresh: true }, 1],
  ['one that is about to run out', 3, undefined, 1],
  ['one that has run out', -60, undefined, 1],
])('getAccessToken, given %s, refreshes if need be', async (_, left, options, refreshes) => {
  const [stored, fresh] = [token({ exp: now() + left }), valid('fresh')];
  const tab = testShell({
    cookies: `access=${stored}; refresh=${valid('r')}`,
    fetch: () => json({ access: fresh, customerId: 1 }),
  });
  const account = await accountOf(tab);
  expect(await account.getAccessToken(options)).toBe(refreshes ? fresh : stored);
  await account.logout();
  await expect(account.getAccessToken()).rejects.toMatchObject({ code: 401 });
});

function useFakeTime() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('addEventListener', () => undefined);
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
}

test('a user call that fails is made again by itself, ever more slowly', async () => {
  useFakeTime();
  let isDown = true;
  const tab = testShell({
    cookies: `access=${valid('a')}`,
    fetch: () => json({ customerId: 1 }, isDown ? 503 : 200),
  });
  keepUserLoaded(tab.shell);
  await (await accountOf(tab)).loadUser();
  await vi.advanceTimersByTimeAsync(8000);
  expect([tab.get(tab.shell.auth.status), tab.requests.length]).toEqual(['unreachable', 4]);
  isDown = false;
  await vi.advanceTimersByTimeAsync(60_000);
  expect([tab.get(tab.shell.auth.user), tab.requests.length]).toEqual([{ customerId: 1 }, 5]);
});

test.each([
  ['register', async (calls) => calls.account().submit('register', {})],
  ['passwordReset', async (calls) => calls.account().submit('passwordReset', {})],
  ['passwordResetComplete', async (calls) => calls.account().submit('passwordResetComplete', {})],
  ['loginCode', async (calls) => calls.account().login('loginCode', {}, new AbortController().signal)],
  ['signup', (calls) => calls.signUp(() => 'ada@example.com')],
])('the %s call is given 30 s', async (_, send) => {
  useFakeTime();
  let deadline;
  const { shell } = testShell({ fetch: (__, signal) => new Promise(() => (deadline = signal)) });
  void send(await shell.calls());
  while (!deadline) await new Promise(setImmediate);
  await vi.advanceTimersByTimeAsync(29_999);
  expect(deadline.aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(1);
  expect(deadline.aborted).toBe(true);
});

test('a password reset that is answered after another customer logged in leaves them signed in', async () => {
  const bobs = token({ sub: 'bob', exp: now() + 900 });
  const tab = testShell({ fetch: () => (tab.shell.setCookies(['access', bobs, 900]), json({})) });
  await (await accountOf(tab)).submit('passwordResetComplete', {});
  expect(tokensOf(tab).access).toBe(bobs);
});

test.each([
  ['a logout', `access=${valid('a')}`, (account) => account.logout()],
  ['an expiry', 'refresh=cut.short', (account) => account.request('/lots/').catch(() => undefined)],
  ['the next login', '', (account) => account.signIn({ access: valid('a') })],
])('Intercom’s session cookie goes at %s, where no chat is running', async (_, cookies, act) => {
  const jar = createMemoryJar(`intercom-session-app1=anns; intercom-device-id-app1=kept; ${cookies}`);
  await act(await accountOf(testShell({ config: LISTED, jar, fetch: () => json({ customerId: 1 }) })));
  expect(jar.read().match(/intercom[^=]+/g)).toEqual(['intercom-device-id-app1']);
});

test.each([
  ...[
    ' 123 456\n',
    '123-456',
    '123–456.',
    '１２３　４５６',
    '١٢٣٤٥٦',
    '१२३४५६',
    '\u200e123\u00a0456\u200b',
    '“123456”',
  ].map((typed) => [typed, '123456']),
  ['012345', '012345'],
  ['aB12-cd34.', 'aB12-cd34'],
  ['AB12 CD34', 'AB12CD34'],
])('the code %j is sent as %s', (typed, sent) => {
  expect(cleanCode(typed)).toBe(sent);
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
