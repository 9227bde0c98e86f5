import { decodeJwt } from 'jose';
import { expect, test } from 'vitest';
import { CODE_ACCOUNT, SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { createBackend } from '../../../demo/backend/index.js';
import { bearer, replyOf, skipSeconds, startBackend, statusOf } from './client.js';

const LOTS = '/api/account/followed-lots/';
const REFRESH = '/api/token/refresh/';
const WRONG = { ...SAMPLE_ACCOUNT, password: 'not-the-password' };

test('a login gives tokens with the set lifetimes, and the access token names the customer', async () => {
  const api = startBackend({ accessTokenSeconds: 30, refreshTokenSeconds: 90 });
  const tokens = await api.login({ ...SAMPLE_ACCOUNT, email: ' Bidder@Example.com ' });
  const [access, refresh] = [tokens.access, tokens.refresh].map(decodeJwt);
  expect([access.exp - access.iat, refresh.exp - refresh.iat]).toEqual([30, 90]);
  expect(access.jti).not.toBe(refresh.jti);
  expect(await replyOf(api.post('/api/v2/client/token/', { token: tokens.access }))).toEqual([
    200,
    { customerId: access.sub, email: SAMPLE_ACCOUNT.email, firstName: 'Alex', lastName: 'Bidder' },
  ]);
});

test('a wrong password and an unknown address get the same 401', async () => {
  const api = startBackend();
  const wrong = await replyOf(api.post('/api/token/', WRONG));
  expect(wrong[0]).toBe(401);
  expect(await replyOf(api.post('/api/token/', { ...WRONG, email: 'nobody@example.com' }))).toEqual(wrong);
});

test("missing, malformed, mistyped and another backend's tokens get 401", async () => {
  const api = startBackend();
  const { access, refresh } = await api.login();
  const foreign = await startBackend().login();
  for (const token of [undefined, 'nonsense', refresh, foreign.access]) {
    expect(await statusOf(api.post('/api/v2/client/token/', { token }))).toBe(401);
    expect(await statusOf(api.get(LOTS, token && bearer(token)))).toBe(401);
  }
  expect(await statusOf(api.post(REFRESH, { refresh: access }))).toBe(401);
});

test('each token expires at its own time', async () => {
  const api = startBackend({ accessTokenSeconds: 30, refreshTokenSeconds: 90 });
  const { access, refresh } = await api.login();
  skipSeconds(31);
  expect(await statusOf(api.get(LOTS, bearer(access)))).toBe(401);
  const [, renewed] = await replyOf(api.post(REFRESH, { refresh }));
  expect(await statusOf(api.get(LOTS, bearer(renewed.access)))).toBe(200);
  skipSeconds(91);
  expect(await statusOf(api.post(REFRESH, renewed))).toBe(401);
});

test('a spent refresh token gives a working pair during its grace, and none after it or a logout', async () => {
  const api = startBackend();
  const tokens = await api.login();
  const [, lost] = await replyOf(api.post(REFRESH, tokens));
  skipSeconds(20);
  const [, again] = await replyOf(api.post(REFRESH, tokens));
  expect(decodeJwt(again.refresh).jti).toBe(decodeJwt(lost.refresh).jti);
  skipSeconds(11);
  expect(await statusOf(api.post(REFRESH, tokens))).toBe(401);
  expect(await statusOf(api.post(REFRESH, again))).toBe(200);
  await api.get('/api/auth/logout/', bearer(again.access));
  expect(await statusOf(api.post(REFRESH, again))).toBe(401);
});

test('with no grace one of racing refreshes wins, and the losers do not end its sign-in', async () => {
  const api = startBackend({ refreshGraceSeconds: 0 });
  const tokens = await api.login();
  const replies = await Promise.all([1, 2, 3].map(() => replyOf(api.post(REFRESH, tokens))));
  expect(replies.map(([status]) => status).sort()).toEqual([200, 401, 401]);
  const [, winner] = replies.find(([status]) => status === 200);
  expect(await statusOf(api.post(REFRESH, winner))).toBe(200);
});

test('logout revokes all tokens of that sign-in and of no other', async () => {
  const api = startBackend();
  const [first, otherDevice] = [await api.login(), await api.login()];
  const [, renewed] = await replyOf(api.post(REFRESH, first));
  expect(await statusOf(api.get('/api/auth/logout/', bearer(renewed.access)))).toBe(200);
  expect(await statusOf(api.get(LOTS, bearer(first.access)))).toBe(401);
  expect(await statusOf(api.post(REFRESH, renewed))).toBe(401);
  expect(await statusOf(api.get(LOTS, bearer(otherDevice.access)))).toBe(200);
});

test("the platform's logout is multipart and ends the forwarded cookie's sign-in", async () => {
  const api = startBackend();
  const { access, refresh } = await api.login();
  const headers = { Cookie: `other=%E0%A4; refresh=${refresh}` };
  expect(await statusOf(api.post('/api/platform/logout', {}, headers))).toBe(415);
  const multipart = { method: 'POST', headers, body: new FormData() };
  expect(await statusOf(api.request('/api/platform/logout', multipart))).toBe(204);
  expect(await statusOf(api.get(LOTS, bearer(access)))).toBe(401);
});

test('too many attempts, parallel ones too, lock one address until the window ends', async () => {
  const api = startBackend({ loginAttempts: 2, loginWindowSeconds: 60 });
  const statuses = await Promise.all([1, 2, 3].map(() => statusOf(api.post('/api/token/', WRONG))));
  expect(statuses.sort()).toEqual([401, 401, 429]);
  const locked = await api.post('/api/token/', SAMPLE_ACCOUNT);
  expect(locked.status).toBe(429);
  expect(Number(locked.headers.get('Retry-After'))).toBeGreaterThan(30);
  expect(await statusOf(api.post('/api/token/', { ...WRONG, email: 'other@example.com' }))).toBe(401);
  skipSeconds(61);
  expect(await statusOf(api.post('/api/token/', SAMPLE_ACCOUNT))).toBe(200);
});

test('successful logins do not use up the attempts', async () => {
  const api = startBackend({ loginAttempts: 1 });
  await api.login();
  expect(await statusOf(api.post('/api/token/', SAMPLE_ACCOUNT))).toBe(200);
});

test('a bad option is refused by name', () => {
  expect(() => createBackend({ loginAttempts: 0 })).toThrow(/"loginAttempts" must be/);
  expect(() => createBackend({ attempts: 3 })).toThrow(/Unknown option "attempts"/);
});

test('a code works once, within ten minutes and five attempts, which sending it again does not renew', async () => {
  const api = startBackend();
  const latestCode = async () => /<code>(\d{6})</.exec(await (await api.get('/outbox/')).text())[1];
  const enter = async ({ challenge }, code) =>
    statusOf(api.post('/api/token/code/', { challenge, code: code ?? (await latestCode()) }));

  const resend = (challenge) => api.post('/api/token/code/resend/', challenge);

  const once = await api.login(CODE_ACCOUNT);
  expect([await enter(once), await enter(once)]).toEqual([200, 410]);

  const guessed = await api.login(CODE_ACCOUNT);
  for (let count = 0; count < 4; count++) expect(await enter(guessed, 'guess')).toBe(400);
  expect([await statusOf(resend(guessed)), await enter(guessed)]).toEqual([410, 410]);

  let resent = await api.login(CODE_ACCOUNT);
  for (let count = 0; count < 2; count++) {
    await enter(resent, 'guess');
    [, resent] = await replyOf(resend(resent));
  }
  const lastMailed = await latestCode();
  expect([await statusOf(resend(resent)), await latestCode()]).toEqual([410, lastMailed]);

  const late = await api.login(CODE_ACCOUNT);
  skipSeconds(601);
  expect(await enter(late)).toBe(410);
});

test('a password reset spends a waiting challenge', async () => {
  const api = startBackend();
  const { challenge } = await api.login(CODE_ACCOUNT);
  await api.post('/api/account/password-reset/', CODE_ACCOUNT);
  const [, token, code] = /reset-token=([\w-]+).*<code>(\d+)/s.exec(await (await api.get('/outbox/')).text());
  await api.post('/api/account/password-reset/complete/', { token, password: 'a fresh password' });
  expect(await statusOf(api.post('/api/token/code/', { challenge, code }))).toBe(410);
});

test('a house with usernames logs in by the address, or by its first part', async () => {
  const api = startBackend();
  for (const username of ['Bidder', SAMPLE_ACCOUNT.email])
    expect(await api.login({ username, password: SAMPLE_ACCOUNT.password })).toHaveProperty('access');
});
