import { createElement as h } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import * as react from '../../../dist/module/react/index.js';
import { renderShell, resolveVisit, snapshotOf } from '../../../dist/module/server/index.js';
import { captures, CONFIG, linksOf, US, WWW } from './support.js';

const { Consent, Currency, Footer, Header, ModalHost, Price, ShellProvider, useShell } = react;

const visitTo = (url, Cookie = '', config = CONFIG) =>
  resolveVisit(new Request(url, { headers: { Cookie } }), config);
const render = (props, ...children) => renderToString(h(ShellProvider, props, ...children));
const shadowsOf = (html) => captures(html, /<template shadowrootmode="open">(.*?)<\/template>/gs);
const State = () => JSON.stringify(useShell()).replaceAll('"', '');

test('header and footer are those of renderShell, on a subdomain too, and no token reaches the page', () => {
  const visit = visitTo(
    'https://live.example.com/fr/stories/',
    'access=e30.secret.x; currencyConfig={"userSelectedCurrency":"HKD"}',
  );
  const html = render({ snapshot: snapshotOf(visit) }, h(Header), h(Footer), h(State));
  expect(shadowsOf(html)).toEqual(shadowsOf(Object.values(renderShell(visit)).join('')));
  expect(html).toMatch(/locale:fr,dir:ltr,persona:logged-in,.*currency:HKD/);
  expect(html).not.toContain('secret');
});

test.each([
  ['signed-in=1767225600000', 'logged-in'],
  ['session_id=abc', 'known'],
  ['newsletter-subscribed=true', 'guest'],
])('with the cookie %s and httpOnlyRefresh, React draws what the visit says', (cookie, persona) => {
  const visit = visitTo(`${WWW}/stories/`, cookie, { ...CONFIG, auth: { httpOnlyRefresh: true } });
  const html = render({ snapshot: snapshotOf(visit) }, h(Header), h(Footer), h(State));
  expect([visit.persona, /persona:([\w-]+)/.exec(html)[1]]).toEqual([persona, persona]);
  expect(shadowsOf(html)).toEqual(shadowsOf(Object.values(renderShell(visit)).join('')));
});

test('every tag has a shadow root, ahead of its children', () => {
  const tags = [Header, Footer, Consent, Currency, Price, ModalHost];
  const html = render(
    { nonce: 'n' },
    ...tags.map((tag) => h(tag, { className: 'own' }, h('i', { slot: 'a' }))),
  );
  const whole =
    /<bh-([\w-]+) data-rendered="" class="own"><template [^>]*><style nonce="n">.*?<\/template><i slot="a">/gs;
  expect(captures(html, whole)).toEqual(['header', 'footer', 'consent', 'currency', 'price', 'modal-host']);
});

test.each([{ amountHigh: 12_000 }, { 'amount-high': '12000' }])('a price takes %o', (high) => {
  const html = renderToString(h(Price, { amount: 8000, currency: 'GBP', ...high }));
  expect(html).toMatch(/amount-high="12000".*£8,000.*12,000/s);
});

test('the header’s props reach the footer, and no other request', () => {
  const snapshot = snapshotOf(visitTo(WWW));
  const html = render({ snapshot }, h(Header, { brand: 'us', locale: 'fr' }), h(Footer));
  expect(html).toContain('<bh-header data-rendered="pinned"');
  expect(linksOf(html)).toContain(`${US}/fr/careers/`);
  expect(linksOf(render({ snapshot }, h(Footer)))).toContain(`${WWW}/careers/`);

  renderToString(h(Header, { locale: 'fr' }));
  expect(linksOf(renderToString(h(Footer)))).toContain('/careers/');
});

test.each([
  [{ config: CONFIG }, {}],
  [{}, { baseUrl: WWW }],
])('without a snapshot, the way back and the languages follow currentPath', (props, more) => {
  const links = linksOf(render(props, h(Header, { locale: 'fr', currentPath: '/fr/lot/1/', ...more })));
  expect(links).toEqual(
    expect.arrayContaining([`${WWW}/login/?next=%2Ffr%2Flot%2F1%2F`, `${WWW}/nl-be/lot/1/`]),
  );
});

test('the config reaches the page as text, without its redirects', () => {
  const config = { ...CONFIG, messages: { en: { stories: '</script>' } } };
  const withRedirects = { ...config, redirects: { passThrough: ['/old/'] } };
  for (const props of [
    { config: withRedirects },
    { snapshot: snapshotOf(visitTo(WWW, '', withRedirects)) },
  ]) {
    expect(JSON.parse(captures(render(props), /data-bh-config="">(.*?)<\/script>/g))).toEqual(config);
  }
});
