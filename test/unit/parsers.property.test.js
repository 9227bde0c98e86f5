import fc from 'fast-check';
import { expect, test } from 'vitest';
import { consentWhere } from '../../src/core/config/consent.js';
import { applyConfig } from '../../src/core/config/index.js';
import { resolveBrands } from '../../src/core/config/resolve-brands.js';
import { parseConsentCookie, writeConsentCookie } from '../../src/core/consent/cookie.js';
import { parseCookies } from '../../src/core/cookies/header.js';
import { parseAmount } from '../../src/core/currency/money.js';
import { customerIdFrom } from '../../src/elements/account/arrival.lazy.js';
import { acceptedLanguages, BUILT_IN_LOCALES, LOCALES, matchLocale } from '../../src/i18n/locales.js';
import { testShell } from './support/shell.js';

const holds = (...property) => fc.assert(fc.property(...property), { seed: 2001, numRuns: 1000 });
const anyText = fc.oneof(
  fc.string(),
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: fc.constantFrom(...'%;=&,:"{}0C ') }),
);

test('cookies: whatever stands around ours, it is read', () => {
  holds(anyText, anyText, anyText, (before, value, after) => {
    const encoded = encodeURIComponent(value);
    expect(parseCookies(`${before}; our-cookie=${encoded}; ${after}`).get('our-cookie')).toBe(encoded);
  });
});

test('consent: a choice written over anything reads back, and a cookie cut short grants nothing new', () => {
  const choice = fc
    .subarray(['C0002', 'C0003', 'C0004'])
    .map((granted) => consentWhere((group) => granted.includes(group)));
  holds(anyText, choice, fc.nat(), (old, consent, cut) => {
    const cookie = writeConsentCookie(old, {
      groups: consent,
      revision: 'r 1',
      services: [],
      servicesFor: [],
    });
    expect(cookie).not.toMatch(/[;\s]/);
    expect(parseConsentCookie(cookie)).toMatchObject({ groups: consent, revision: 'r 1' });
    const { groups } = parseConsentCookie(cookie.slice(0, cut % cookie.length));
    for (const group of Object.keys(consent)) expect(!groups?.[group] || consent[group]).toBe(true);
  });
});

test('currency config: any cookie gives a code or none, and a choice replaces it', () => {
  const shaped = fc
    .record({ userSelectedCurrency: fc.jsonValue(), userRegionCurrency: fc.jsonValue() })
    .map((value) => JSON.stringify(value));
  holds(fc.oneof(anyText, fc.json(), shaped), fc.boolean(), (cookie, encode) => {
    const { shell, get } = testShell({
      cookies: `currencyConfig=${encode ? encodeURIComponent(cookie) : cookie}`,
    });
    expect(get(shell.currency.code) ?? 'NON').toMatch(/^[A-Z]{3}$/);
    shell.currency.select('KWD');
    expect(get(shell.currency.code)).toBe('KWD');
  });
});

test('amounts: written in any locale’s way, an amount is read right or not at all', () => {
  const formats = ['en', 'fr', 'de', 'de-CH', 'en-IN', 'nl-BE'].flatMap((tag) =>
    [{}, { style: 'currency', currency: 'EUR' }].map((options) => new Intl.NumberFormat(tag, options)),
  );
  const cents = fc.oneof(
    fc.nat(1e11),
    fc.nat(999_999).map((whole) => whole * 100),
  );
  holds(cents, fc.constantFrom(...formats), (count, format) => {
    const text = format.format(count / 100);
    expect(parseAmount(text, 'EUR'), text).toBe(/^\d{1,3}\.\d{3}$/.test(text) ? NaN : count / 100);
  });
  holds(anyText, (text) => !(parseAmount(text, 'GBP') < 0));
});

test('languages: any header gives locales or nothing', () => {
  holds(fc.array(fc.oneof(anyText, fc.constantFrom('fr', 'zh-TW', ';q=', '0.5', ',', '*'))), (parts) => {
    for (const tag of acceptedLanguages(parts.join('')))
      expect([...LOCALES, undefined]).toContain(matchLocale(tag, BUILT_IN_LOCALES));
  });
});

test('ecid: an id survives being masked and encoded once, and nothing throws', () => {
  holds(fc.string({ minLength: 1 }), anyText, (id, junk) => {
    const masked = [...id].map((character) => String.fromCharCode(character.charCodeAt(0) ^ 85)).join('');
    expect(customerIdFrom(`?a=1&ecid=${encodeURIComponent(masked)}&b=%`)).toBe(id);
    expect(['string', 'undefined']).toContain(typeof customerIdFrom(`?ecid=${junk}`));
  });
});

test('config: whatever comes in, what is kept is sound and passes again without a warning', () => {
  const key = fc.constantFrom(
    ...[
      'brand',
      'brands',
      'main',
      'links',
      'stories',
      'baseUrl',
      'hosts',
      'theme',
      'accent',
      'extends',
      'messages',
      'fr',
      'cookies',
      'domain',
      '__proto__',
      'constructor',
    ],
  );
  const leaf = fc.constantFrom(
    'main',
    'fr',
    '/a/',
    '//b',
    'javascript:x',
    'https://c.test',
    '</style>',
    '',
    1,
    null,
    true,
  );
  holds(fc.anything({ key, values: [leaf], maxDepth: 4 }), (input) => {
    const config = applyConfig({}, input, { report: () => undefined });
    expect(applyConfig({}, config, { report: expect.unreachable })).toEqual(config);
    for (const { links, theme } of resolveBrands(config).values()) {
      for (const link of Object.values(links)) expect(link).toMatch(/^(https:|\/(?!\/))/);
      expect(Object.values(theme).join()).not.toContain('<');
    }
  });
});
