import { expect, test } from 'vitest';
import { replyOf, startBackend, statusOf } from './client.js';

test('the rates are a dated, labelled sample of real currency codes', async () => {
  const [, { base, date, note, rates }] = await replyOf(startBackend().get('/api/geoip/v1/currency-rates/'));
  expect(date).toMatch(/^\d{4}-\d\d-\d\d$/);
  expect(note).toMatch(/sample/);
  expect(Object.keys(rates).length).toBeGreaterThanOrEqual(30);
  expect(Intl.supportedValuesOf('currency')).toEqual(expect.arrayContaining(Object.keys(rates)));
  expect(rates).toMatchObject({
    [base]: { rate: 1 },
    CNY: { bonhams_code: 'RMB' },
    JPY: { bonhams_code: 'JPY' },
    KWD: { iso_currency_name: 'Kuwaiti Dinar' },
  });
});

test.each([
  ['', 'EUR', 'nl_BE'],
  ['?ip=127.0.0.1', 'EUR', 'nl_BE'],
  ['?ip=192.0.2.7', 'GBP', 'en_GB'],
  ['?ip=::ffff:198.51.100.7', 'USD', 'en_US'],
  ['?ip=203.0.113.255', 'HKD', 'zh_HK'],
  ['?ip=2001:db8::1', 'JPY', 'ja_JP'],
])('the region for "%s" is %s', async (query, iso_code, locale) => {
  expect(await replyOf(startBackend().get(`/api/geoip/v1/region/${query}`))).toMatchObject([
    200,
    { country: { currency: { iso_code }, locale } },
  ]);
});

test('a malformed ip gets 400', async () => {
  expect(await statusOf(startBackend().get('/api/geoip/v1/region/?ip=300.1'))).toBe(400);
});

test.each([
  [' Ada+Art@Example.com ', 201],
  ['ada@invalid.example', 400],
  ['ada@example', 400],
  [undefined, 400],
])('signing up "%s" gets %i', async (email, status) => {
  const signup = startBackend().post('/api/marketing/signup/', { email, customerSource: 'WWWMKT' });
  expect(await statusOf(signup)).toBe(status);
});

test('a session needs a customer id, and its id is a JSON string', async () => {
  const api = startBackend();
  expect(await replyOf(api.post('/api/session/', { id: '42', xm_id: 'x' }))).toEqual([
    200,
    expect.any(String),
  ]);
  expect(await statusOf(api.post('/api/session/', { xm_id: 'x' }))).toBe(400);
});
