import { describe, expect, test } from 'vitest';
import { reserveCssFor } from '../../src/cli/reserve.js';
import { accountMenuOf, footerOf, legalOf, navigationOf, socialOf } from '../../src/core/site/menus.js';
import { testShell } from './support/shell.js';

const WWW = 'https://www.example.com';

function open(config, path = '/') {
  const { shell, get, warnings } = testShell({ config, url: WWW + path });
  const site = get(shell.page.site);
  return { site, warnings, navigation: navigationOf(site, get(shell.page.address)) };
}

const labels = (items) =>
  items.map(({ label, children }) => (children.length ? [label, labels(children)] : label));
const links = (count) => Array.from({ length: count }, (_, index) => ({ label: 'Lot', href: `/${index}/` }));

describe('an item', () => {
  test.each([
    ['stories', 'Articles', `${WWW}/fr/stories/`],
    [' HowToBuy ', 'Comment acheter', `${WWW}/fr/how-to-buy/`],
    ['home', 'Accueil', `${WWW}/fr/`],
    ['youtube', 'YouTube', 'https://www.youtube.com/'],
    ['sell', 'Vendre', `${WWW}/sell/`],
    [{ link: 'sell', href: '/sell/' }, 'Vendre', `${WWW}/fr/sell/`],
    [{ link: 'stories', label: 'Journal' }, 'Journal', `${WWW}/fr/stories/`],
    [{ link: 'stories', label: null, href: null, children: [] }, 'Articles', `${WWW}/fr/stories/`],
    [{ label: { en: 'Wine', fr: 'Vins' }, href: '/wine/' }, 'Vins', `${WWW}/fr/wine/`],
    [{ label: { 'nl-be': 'Wijn', en: 'Wine' }, href: '/nl-be/wijn/' }, 'Wine', `${WWW}/nl-be/wijn/`],
    [{ label: { 'nl-be': 'Bel' }, href: 'tel:+3212345' }, 'Bel', 'tel:+3212345'],
  ])('%j on a French page', (item, label, href) => {
    const { navigation, warnings } = open({ navigation: [item] }, '/fr/');
    expect(navigation).toMatchObject([{ label, href }]);
    expect(warnings).toEqual([]);
  });

  test.each([
    ['upcomming', /navigation\[0] "upcomming": expected one of upcoming/],
    [7, /navigation\[0] 7/],
    [null, /navigation\[0] null/],
    [{}, /a link, a label with href or children/],
    [{ label: 'Wine' }, /a link, a label with href or children/],
    [{ label: 'Wine', children: [] }, /a link, a label with href or children/],
    [{ label: {}, href: '/wine/' }, /a link, a label with href or children/],
    [{ href: '/wine/' }, /a link, a label with href or children/],
    [{ text: 'London' }, /text "London": expected no text at this place/],
    [{ label: 'Buy', children: [{ text: 'London', href: '/a/' }] }, /or a text alone/],
    [{ lable: 'Wine', href: '/wine/' }, /key "lable"/],
    [{ label: 'Wine', href: 'wine/' }, /navigation\[0].href "wine\/"/],
    [{ label: 'Wine', href: 'javascript:alert(1)' }, /navigation\[0].href/],
    [{ label: 'Wine', children: ['nope'] }, /navigation\[0].children\[0] "nope"/],
  ])('%j is left out, with one warning', (item, warning) => {
    const { navigation, warnings } = open({ navigation: [item, 'sell'] });
    expect(labels(navigation)).toEqual(['Sell']);
    expect(warnings).toEqual([expect.stringMatching(warning)]);
  });

  test('keeps its own page where its children nest too deep', () => {
    const deep = { link: 'about', children: ['press'] };
    const { site, navigation, warnings } = open({
      navigation: [{ label: 'A', children: [{ label: 'B', children: [deep] }] }],
      footer: [{ label: 'A', children: [deep] }],
      social: [deep],
    });
    expect(labels(navigation)).toEqual([['A', [['B', ['About us']]]]]);
    expect(labels(footerOf(site))).toEqual([['A', ['About us', 'Cookie settings']]]);
    expect(labels(socialOf(site))).toEqual(['About us']);
    expect(warnings).toEqual(Array(3).fill(expect.stringContaining('no children at this depth')));
  });

  test('is current in its section, and so is its panel; a query must match too', () => {
    const lots = (kind) => ({ label: kind, href: `/lots/?kind=${kind}` });
    const config = { navigation: [{ label: 'Buy', children: [lots('wine'), lots('cars')] }, 'sell'] };
    const [buy, sell] = open(config, '/fr/lots/7/?page=2&kind=cars').navigation;
    expect([buy, ...buy.children, sell].map(({ current }) => current)).toEqual([true, false, true, false]);
  });
});

test.each([
  [['/wine/', '/wine/port/'], '/wine/port/7/', '/wine/port/'],
  [['/wine/port/', '/wine/'], '/wine/porto/', '/wine/'],
  [['/l/?dept=1', '/l/?dept=12'], '/l/?dept=12', '/l/?dept=12'],
  [['/l/?dept=1'], '/l/?subdept=1', undefined],
  [['/l/', '/l/?a=1&b=2', '/l/?a=1'], '/l/?b=2&c=3&a=1', '/l/?a=1&b=2'],
  [['/möbel/'], '/fr/möbel/', '/möbel/'],
  [['/m%c3%b6bel'], '/mo\u0308bel/', '/m%c3%b6bel'],
  [[`${WWW}/瓷器/`], '/瓷器/1/', `${WWW}/瓷器/`],
  [['/l/?city=Zürich HB'], '/l/?city=Z%C3%BCrich+HB', '/l/?city=Zürich HB'],
  [['/', '/?city=Zürich'], '/?city=Zürich', '/?city=Zürich'],
  [['/', '/?city=Zürich'], '/l/?city=Zürich', undefined],
  [['/', '/l/'], '/fr/', '/'],
  [['/100%/'], '/100%/', '/100%/'],
])('of the items %j, at %s the current one is %s', (hrefs, path, current) => {
  const [first, ...others] = hrefs.map((href) => ({ label: href, href }));
  const { navigation } = open({ navigation: [{ label: 'Panel', children: [first] }, ...others] }, path);
  const links = [...navigation[0].children, ...navigation.slice(1)];
  expect(labels(links.filter((item) => item.current))).toEqual(current ? [current] : []);
  expect(navigation[0].current).toBe(current === first.href);
});

test('a menu takes 1,000 items at all levels together, and past that the built-in one stays', () => {
  const panel = (count) => ({ navigation: [{ label: 'All', children: links(count) }] });
  expect(open(panel(999)).navigation[0].children).toHaveLength(999);
  const { navigation, warnings } = open(panel(1000));
  expect(labels(navigation)).toContain('Upcoming auctions');
  expect(warnings).toEqual(['Ignored config.navigation: expected no more than 1000 items.']);
});

test('a brand’s own menu replaces that of all brands, and passes to those that extend it', () => {
  const brands = { cars: { navigation: ['results'] }, bikes: { extends: 'cars' } };
  const of = (brand) => labels(open({ brand, brands, navigation: ['sell'] }).navigation);
  expect(['main', 'cars', 'bikes'].map(of)).toEqual([['Sell'], ['Auction results'], ['Auction results']]);
});

test.each([
  [[], [['', ['Cookie settings']]]],
  [
    ['terms', { label: 'A', children: ['help'] }],
    [
      ['A', ['Help']],
      ['', ['Terms', 'Cookie settings']],
    ],
  ],
  [
    [{ label: 'A', children: ['cookieSettings', 'help'] }, 'terms'],
    [
      ['A', ['Cookie settings', 'Help']],
      ['', ['Terms']],
    ],
  ],
])('the footer %j has the cookie settings once', (footer, expected) => {
  expect(labels(footerOf(open({ footer }).site))).toEqual(expected);
});

test.each([
  [undefined, ['Privacy policy', 'Terms', 'Modern slavery statement', 'Cookie settings']],
  [[{ label: 'A', children: ['help'] }], ['Privacy policy', 'Terms', 'Cookie settings']],
  [
    [{ label: 'A', children: [{ label: 'Imprint', href: '/i/' }, 'cookieSettings'] }],
    ['Imprint', 'Cookie settings'],
  ],
])('the legal links of the footer %j', (footer, expected) => {
  expect(labels(legalOf(open({ footer }).site))).toEqual(expected);
});

test.each([
  [[], ['Log out']],
  [['account'], ['My account', 'Log out']],
  [
    ['logout', 'help'],
    ['Log out', 'Help'],
  ],
])('the account menu %j has Log out once', (accountMenu, expected) => {
  expect(labels(accountMenuOf(open({ accountMenu }).site))).toEqual(expected);
});

test('an icon’s path takes the base URL and no language', () => {
  const { site } = open(
    { social: [{ label: 'LinkedIn', href: 'https://example.com/', icon: '/in.svg' }] },
    '/fr/',
  );
  expect(socialOf(site)[0].icon).toBe(`${WWW}/in.svg`);
});

test('reserve.css gains rules only for what changes the header’s height', () => {
  expect(reserveCssFor({ maintenance: 'off', navigation: ['sell'] }, 'a{}')).toBe('a{}');
  expect(reserveCssFor({ brands: { cars: { theme: { 'font-body': 'Georgia' } } } }, '')).toBe(
    'bh-header[brand="cars" i]:not(:defined){--_font-body:Georgia}\n',
  );
});

test('a key that its place cannot show is left out with a warning, and the item stays', () => {
  const extras = { label: 'App', href: '/app/', image: '/app.svg', description: 'Free' };
  const { site, navigation, warnings } = open(
    { navigation: [{ ...extras, children: [extras] }], footer: [extras] },
    '/fr/',
  );
  expect(navigation).toMatchObject([
    { image: undefined, description: 'Free', children: [{ image: `${WWW}/app.svg` }] },
  ]);
  expect(footerOf(site)[0].children[0]).toMatchObject({ image: `${WWW}/app.svg`, description: undefined });
  expect(warnings).toHaveLength(2);
});
