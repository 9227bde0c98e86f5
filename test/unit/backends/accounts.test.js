import { expect, test } from 'vitest';
import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { bearer, ORIGIN, replyOf, skipSeconds, startBackend, statusOf } from './client.js';

const REGISTER = '/api/account/register/';
const RESET = '/api/account/password-reset/';
const COMPLETE = '/api/account/password-reset/complete/';
const BIDS = '/api/account/bids/';
const ADA = {
  firstName: 'Ada',
  lastName: 'Peeters',
  email: 'ada+art@example.com',
  password: 'a long phrase',
};

async function newestResetLink(api) {
  const page = await (await api.get('/outbox/')).text();
  return new URL(page.match(/href="([^"]+reset-token[^"]+)"/)[1]);
}

async function askForToken(api) {
  await api.post(RESET, SAMPLE_ACCOUNT);
  return new URLSearchParams((await newestResetLink(api)).hash.slice(1)).get('reset-token');
}

test('a new customer can log in, on this backend alone', async () => {
  const api = startBackend();
  expect(await replyOf(api.post(REGISTER, { ...ADA, email: ' Ada+Art@example.com' }))).toEqual([
    201,
    { customerId: expect.any(String), firstName: 'Ada', lastName: 'Peeters', email: ADA.email },
  ]);
  expect(await statusOf(api.post('/api/token/', ADA))).toBe(200);
  expect(await statusOf(startBackend().post('/api/token/', ADA))).toBe(401);
});

test('a registration names each bad field', async () => {
  const bad = { firstName: ' ', lastName: 7, email: 'ada@', password: 'short' };
  expect(await replyOf(startBackend().post(REGISTER, bad))).toEqual([
    400,
    {
      firstName: ['This field is required.'],
      lastName: ['This field must be text.'],
      email: ['Enter a valid email address.'],
      password: ['Use at least 8 characters.'],
    },
  ]);
});

test('an address registers once, even in a race', async () => {
  const api = startBackend();
  const replies = await Promise.all([1, 2].map(() => replyOf(api.post(REGISTER, ADA))));
  expect(replies.map(([status]) => status).sort()).toEqual([201, 400]);
  expect(replies).toContainEqual([400, { email: [expect.stringContaining('already exists')] }]);
});

test('a reset answers alike for all, and mails known addresses a link to the asking origin', async () => {
  const api = startBackend();
  const unknown = await replyOf(api.post(RESET, ADA));
  expect(await (await api.get('/outbox/')).text()).toContain('No mail yet');
  expect(await replyOf(api.post(RESET, SAMPLE_ACCOUNT))).toEqual(unknown);
  const { origin, pathname } = await newestResetLink(api);
  expect(origin + pathname).toBe(`${ORIGIN}/login/`);
});

test('a reset changes the password and ends old sign-ins and links', async () => {
  const api = startBackend();
  const { access } = await api.login();
  const [older, token] = [await askForToken(api), await askForToken(api)];
  const password = 'a fresh password';
  expect(await replyOf(api.post(COMPLETE, { token, password: 'short' }))).toEqual([
    400,
    { password: [expect.any(String)] },
  ]);
  expect(await statusOf(api.post(COMPLETE, { token, password }))).toBe(200);
  for (const spent of [token, older]) {
    expect(await statusOf(api.post(COMPLETE, { token: spent, password }))).toBe(400);
  }
  expect(await statusOf(api.get(BIDS, bearer(access)))).toBe(401);
  expect(await statusOf(api.post('/api/token/', SAMPLE_ACCOUNT))).toBe(401);
  expect(await statusOf(api.post('/api/token/', { ...SAMPLE_ACCOUNT, password }))).toBe(200);
});

test('a reset link expires', async () => {
  const api = startBackend({ resetTokenSeconds: 60 });
  const token = await askForToken(api);
  skipSeconds(61);
  expect(await replyOf(api.post(COMPLETE, { token, password: 'a fresh password' }))).toEqual([
    400,
    { token: [expect.stringContaining('expired')] },
  ]);
});

test('a name stays text in the outbox', async () => {
  const api = startBackend();
  await api.post(REGISTER, { ...ADA, firstName: '<b>Ada</b>' });
  await api.post(RESET, ADA);
  expect(await (await api.get('/outbox/')).text()).toContain('Dear &lt;b&gt;Ada&lt;/b&gt;,');
});

test('bids are checked, and belong to their bidder', async () => {
  const api = startBackend();
  await api.post(REGISTER, ADA);
  const [ada, other] = [bearer((await api.login(ADA)).access), bearer((await api.login()).access)];
  const bid = { auctionId: 27000, lotNumber: 1, amount: 8500 };
  expect(await statusOf(api.post(BIDS, bid))).toBe(401);
  expect(await replyOf(api.post(BIDS, { ...bid, amount: -1 }, ada))).toEqual([
    400,
    { amount: [expect.any(String)] },
  ]);
  expect(await statusOf(api.post(BIDS, { ...bid, lotNumber: '1' }, ada))).toBe(201);
  expect(await replyOf(api.get(BIDS, ada))).toMatchObject([200, [bid]]);
  expect(await replyOf(api.get(BIDS, other))).toEqual([200, []]);
});

test('followed lots come with their estimates', async () => {
  const api = startBackend();
  const [, [lot]] = await replyOf(api.get('/api/account/followed-lots/', bearer((await api.login()).access)));
  expect(lot).toEqual({
    auctionId: 27000,
    lotNumber: expect.any(Number),
    title: expect.any(String),
    estimateLow: expect.any(Number),
    estimateHigh: expect.any(Number),
    currency: 'GBP',
  });
});

test.each([
  ['nl-BE', 'Gebruik minstens 8 tekens.'],
  ['fr', 'Utilisez au moins 8 caractères.'],
  ['zh-CN', '请至少使用8个字符。'],
  ['zh-Hant-TW', '請至少使用8個字元。'],
  ['ja, en;q=0.2, de-AT;q=0.8', 'Verwenden Sie mindestens 8 Zeichen.'],
  ['nl;q=0, *', 'Use at least 8 characters.'],
])('Accept-Language: %s is answered in that language', async (language, text) => {
  const reply = startBackend().post(REGISTER, { ...ADA, password: 'short' }, { 'Accept-Language': language });
  expect(await replyOf(reply)).toEqual([400, { password: [text] }]);
});

test.each([
  ['www', 'nl-BE', '/nl-be/login/', 'Beste Alex'],
  ['fr', 'fr-FR', '/login/', 'Bonjour Alex'],
  ['fr', 'en', '/en/login/', 'Dear Alex'],
  ['www', 'ar-AE', '/ar/login/', 'Dear Alex'],
])('a reset asked of %s in %s is mailed in it, and links to %s', async (brand, language, path, greeting) => {
  const api = startBackend();
  await api.post(`http://${brand}.bh.localhost${RESET}`, SAMPLE_ACCOUNT, { 'Accept-Language': language });
  expect((await newestResetLink(api)).pathname).toBe(path);
  expect(await (await api.get('/outbox/')).text()).toContain(greeting);
});

test('a reset lifts the login lockout', async () => {
  const api = startBackend({ loginAttempts: 1 });
  const renewed = { ...SAMPLE_ACCOUNT, password: 'a fresh password' };
  await api.post('/api/token/', renewed);
  expect(await statusOf(api.post('/api/token/', renewed))).toBe(429);
  await api.post(COMPLETE, { token: await askForToken(api), password: renewed.password });
  expect(await statusOf(api.post('/api/token/', renewed))).toBe(200);
});

test.each([
  ['', 201],
  ['+32 (0)2 123.45.67', 201],
  ['１３８００１３８０００', 201],
  ['call me', 400],
])('a registration with the phone number "%s" gets %i', async (phone, status) => {
  expect(await statusOf(startBackend().post(REGISTER, { ...ADA, phone }))).toBe(status);
});

test('a new account follows no lots', async () => {
  const api = startBackend();
  await api.post(REGISTER, ADA);
  const ada = bearer((await api.login(ADA)).access);
  expect(await replyOf(api.get('/api/account/followed-lots/', ada))).toEqual([200, []]);
});

test('a bid or a sale registration sent twice counts once', async () => {
  const api = startBackend();
  const bidder = bearer((await api.login()).access);
  for (const path of [BIDS, '/api/account/registrations/']) {
    const send = () => api.post(path, { auctionId: 27000, lotNumber: 1, amount: 8500 }, bidder);
    await Promise.all([send(), send()]);
    expect(await replyOf(api.get(path, bidder))).toMatchObject([200, [{ auctionId: 27000 }]]);
  }
});

test.each([
  [{ amount: 1 }, { amount: ['Bidding on this lot starts at £4,000.'] }],
  [{ amount: 1e12 }, { amount: ['To bid more than £120,000, please speak to the saleroom.'] }],
  [{ lotNumber: 99 }, { lotNumber: ['This lot takes no online bids.'] }],
  [{ auctionId: 26900 }, { lotNumber: ['This lot takes no online bids.'] }],
])('a bid with %o is refused with a reason', async (change, errors) => {
  const api = startBackend();
  const bid = { auctionId: 27000, lotNumber: 1, amount: 8500, ...change };
  expect(await replyOf(api.post(BIDS, bid, bearer((await api.login()).access)))).toEqual([400, errors]);
});
