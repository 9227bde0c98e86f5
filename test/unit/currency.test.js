import { afterEach, expect, test, vi } from 'vitest';
import { createCurrencySearch, listCurrencies } from '../../src/core/currency/list.js';
import { formatMoney, parseAmount } from '../../src/core/currency/money.js';
import { LOCALES } from '../../src/i18n/locales.js';
import { testShell } from './support/shell.js';

afterEach(() => vi.useRealTimers());

test.each([
  ['1200.5', 'GBP', 1200.5],
  ['1,200.50', 'GBP', 1200.5],
  ['1 200,50', 'EUR', 1200.5],
  ['1\u202f200,50 €', 'EUR', 1200.5],
  ['1.200,50', 'EUR', 1200.5],
  ['1.200.000', 'EUR', 1_200_000],
  ['12,34,567', 'INR', 1_234_567],
  ['£1200', 'GBP', 1200],
  ['HK$ 1,200', 'HKD', 1200],
  ['RMB 1,200', 'CNY', 1200],
  ['1.200', 'KWD', 1.2],
  ['0.500', 'EUR', 0.5],
  ['0', 'EUR', 0],
])('"%s" in %s is %d', (text, currency, amount) => {
  expect(parseAmount(text, currency)).toBe(amount);
});

test.each([
  ['1.200', 'EUR'],
  ['1.200', 'JPY'],
  ['1,200', 'KWD'],
  ['$1200', 'GBP'],
  ...['', '-5', '12k', '1e3', '1,2,3', '.5', '100-200', '1.200.5', '9'.repeat(20)].map((text) => [
    text,
    'GBP',
  ]),
])('"%s" in %s is no price', (text, currency) => {
  expect(parseAmount(text, currency)).toBeNaN();
});

test('the currency decides the digits', () => {
  const format = (currency) => formatMoney([1200.5], currency, 'en').replace(/\s/, ' ');
  expect(['GBP', 'JPY', 'KWD'].map(format)).toEqual(['£1,200.50', 'JP¥1,201', 'KWD 1,200.500']);
});

test.each(LOCALES)('no two dollars or yen look alike in %s', (locale) => {
  const currencies = ['USD', 'HKD', 'AUD', 'CAD', 'CNY', 'JPY'];
  expect(new Set(currencies.map((currency) => formatMoney([5], currency, locale))).size).toBe(
    currencies.length,
  );
});

const loadRates = async (shell) => (await shell.calls()).loadRates();

test.each([
  ['the rates', 12, loadRates, { base: 'GBP', rates: { USD: { rate: 1.3 } } }],
  [
    'the region',
    1,
    (shell) => shell.findPlace(),
    { country: { currency: { iso_code: 'EUR' }, locale: 'nl_BE' } },
  ],
])('%s is cached for %i hours across page loads', async (_, hours, ask, reply) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const [storage, start] = [new Map(), Date.now()];
  const callsAfter = async (elapsed) => {
    vi.setSystemTime(start + elapsed);
    const { shell, requests } = testShell({ storage, fetch: () => Response.json(reply) });
    await ask(shell);
    return requests.length;
  };
  const lifetime = hours * 3_600_000;
  expect([await callsAfter(0), await callsAfter(lifetime - 1), await callsAfter(lifetime)]).toEqual([
    1, 0, 1,
  ]);
});

test.each([null, 0, 'n/a', undefined])(
  'a reply whose rate is %s fills the list, and is not kept',
  async (rate) => {
    const storage = new Map();
    const reply = { base: 'GBP', rates: { GBP: { rate: 1 }, USD: { rate } } };
    const { shell, get, requests } = testShell({ storage, fetch: () => Response.json(reply) });
    await loadRates(shell);
    await loadRates(shell);
    expect(Object.keys(get(shell.currency.rates))).toEqual(['GBP', 'USD']);
    expect([requests.length, storage.size]).toEqual([2, 0]);
  },
);

test.each([
  [404, 1],
  [503, 4],
])('a region call that answers %i finds nothing, in %i attempts', async (status, attempts) => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const { shell, requests } = testShell({ fetch: () => new Response('', { status }) });
  await shell.calls();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const found = shell.findPlace();
  await vi.waitFor(() => expect(requests).toHaveLength(attempts), { timeout: 20_000, interval: 100 });
  expect(await found).toEqual({});
  expect(requests).toHaveLength(attempts);
});

const RATES = {
  USD: { name: 'US Dollar', alternateCode: 'US$' },
  CNY: { name: 'Yuan Renminbi', alternateCode: 'RMB' },
  AUD: { name: 'Australian Dollar' },
  JPY: { name: 'Yen' },
  SAR: { name: 'Saudi Riyal' },
  SEK: { name: 'Swedish Krona' },
  CHF: { name: 'Swiss Franc' },
  RON: { name: 'Romanian Leu' },
  NOK: { name: 'Norwegian Krone' },
};

test.each(
  Object.entries({ '€': 'EUR', '£': 'GBP', 'JP¥': 'JPY', UK: 'GBP', 'U.S.A.': 'USD', France: 'EUR' }),
)('a search for "%s" finds %s first, in every language', (search, code) => {
  const rates = { ...RATES, UAH: { name: 'Hryvnia' }, EUR: { name: 'Euro' }, GBP: { name: 'Pound' } };
  for (const language of ['en', 'fr-FR', 'zh-CN'])
    expect(createCurrencySearch(listCurrencies(rates, language), language)(search)[0].code).toBe(code);
});

test.each([
  ['en', 'japan', ['JPY']],
  ['en', 'Japanese yen', ['JPY']],
  ['en', ' yen,  JAPANESE ', ['JPY']],
  ['en', 'dollars', ['USD', 'AUD']],
  ['en', 'U.S. dollar', ['USD', 'AUD']],
  ['en', 'switzerland', ['CHF']],
  ['en', 'rmb', ['CNY']],
  ['en', 'ron', ['RON', 'NOK', 'SEK']],
  ['en', 'doubloon', []],
  ['fr-FR', 'suedoise', ['SEK']],
  ['fr-FR', 'suédoise couronne', ['SEK']],
  ['fr-FR', 'japanese', ['JPY']],
  ['fr-FR', 'le yen', ['JPY']],
  ['ar', 'الدولار', ['USD', 'AUD']],
  ['ar', 'الين', ['JPY']],
  ['ar', 'الين الياباني', ['JPY']],
  ['zh-CN', '日元', ['JPY']],
  ['zh-CN', 'ｊｐｙ', ['JPY']],
])('in %s, a search for "%s" finds %j', (language, search, codes) => {
  const narrow = createCurrencySearch(listCurrencies(RATES, language), language);
  expect(narrow(search).map(({ code }) => code)).toEqual(codes);
});

test('in Arabic, a name without its article is found first too', () => {
  expect(createCurrencySearch(listCurrencies(RATES, 'ar'), 'ar')('ين')[0].code).toBe('JPY');
});
