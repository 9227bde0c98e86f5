import { createHash } from 'node:crypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  headData,
  imageSources,
  renderHead,
  renderShell,
  renderTag,
  snapshotOf,
  styleHashes,
} from '../../../src/server/index.js';
import { captures, CONFIG, FR, linksOf, US, visitTo, WWW } from './support.js';

describe('renderShell', () => {
  test('shows what the cookies say, with no attribute that would pin the path', () => {
    const Cookie = 'access=a; currencyConfig={"userSelectedCurrency":"HKD"}';
    const { header } = renderShell(visitTo(`${WWW}/fr/stories/`, { Cookie }), { pageLang: 'en' });
    expect(header).toMatch(
      /^<bh-header data-rendered brand="main" locale="fr" base-url="[^"]+" page-lang="en">/,
    );
    expect(header).toContain('HKD');
    expect(header).toContain('<p class="banner"');
    expect(linksOf(header)).toEqual(expect.arrayContaining([`${WWW}/fr/logout/`, `${WWW}/zh-cn/stories/`]));
  });

  test('takes a page to be translated, and without a base URL links from the root', () => {
    const { header } = renderShell(visitTo('https://any.test/fr/', {}, {}));
    expect(header).not.toMatch(/<p class="banner"|any\.test/);
    expect(linksOf(header)).toContain('/fr/stories/');
  });

  test('styleHashes gives the hashes of exactly the rendered styles', async () => {
    const styles = captures(Object.values(renderShell(visitTo(US))).join(''), /<style>(.*?)<\/style>/gs);
    const hashes = styles.map((style) => `'sha256-${createHash('sha256').update(style).digest('base64')}'`);
    expect(await styleHashes(CONFIG, 'us')).toEqual(hashes);
    expect(await styleHashes(CONFIG)).toEqual(expect.arrayContaining(hashes));
    await expect(styleHashes(CONFIG, 'uk')).rejects.toThrow('the brand must be one of main');
  });
});

describe('renderTag', () => {
  test('adds what the tag lacks, and refuses a tag that it cannot render', () => {
    const { attributes, content } = renderTag('bh-header', { brand: 'us', id: 'top' }, visitTo(`${WWW}/fr/`));
    expect(attributes).toEqual({ 'data-rendered': '', locale: 'fr', 'base-url': US });
    expect(linksOf(content)).toContain(`${US}/fr/stories/`);
    expect(() => renderTag('header', {}, visitTo(WWW))).toThrow('the tag must be one of bh-header');
  });

  test('a base URL on the header also serves the footer', () => {
    const visit = visitTo('https://any.test/', {}, {});
    renderTag('bh-header', { 'base-url': WWW }, visit);
    expect(linksOf(renderTag('bh-footer', {}, visit).content)).toContain(`${WWW}/careers/`);
  });
});

test('a snapshot is plain data, without tokens, unknown cookies or redirects', () => {
  const Cookie = 'token=secret1; refresh=secret2; session_id=secret3; cart=secret4; site-brand=us';
  const config = {
    ...CONFIG,
    cookies: { names: { access: 'token' } },
    redirects: { passThrough: ['/secret/'] },
  };
  const snapshot = snapshotOf(visitTo(WWW, { Cookie }, config));
  expect(JSON.parse(JSON.stringify(snapshot))).toEqual(snapshot);
  expect(JSON.stringify(snapshot)).not.toContain('secret');
  expect(snapshot.headers.Cookie).toBe('token=set; token-holder=lastLogout=; session_id=set; site-brand=us');
});

test.each(['reset-token', 'reset%2Dtoken', 'ecid'])('the parameter %s is in no HTML', (name) => {
  const visit = visitTo(`${WWW}/lot/?a=1&${name}=secret`);
  const html = JSON.stringify([snapshotOf(visit), renderShell(visit), renderHead({}, visit)]);
  expect([html.includes('?a=1'), html.includes('secret')]).toEqual([true, false]);
});

describe('headData', () => {
  const GERMAN = { ...CONFIG, locales: { de: { tag: 'de', name: 'Deutsch' } } };
  const languagesOf = (config) => headData({}, visitTo(`${WWW}/a/`, {}, config)).links.slice(1);

  test('holds what renderHead writes', () => {
    const meta = { title: 'Lot 1', description: 'A vase', structuredData: { '@type': 'Product' } };
    const data = headData(meta, visitTo(`${WWW}/fr/lot/`));
    const html = renderHead(meta, visitTo(`${WWW}/fr/lot/`));
    expect(data).toMatchObject({ title: 'Bramwell Hale: Lot 1', structuredData: [meta.structuredData] });
    expect(data.meta).toContainEqual({ name: 'description', content: 'A vase' });
    expect(data.meta.map(({ content }) => content)).toEqual(captures(html, /content="(.*?)"/g));
    expect(data.links.map(({ href }) => href)).toEqual(linksOf(html));
  });

  test.each([
    ['/', 'en_GB'],
    ['/nl-be/', 'nl_BE'],
    ['/zh-hk/', 'zh_HK'],
    ['/de/', 'de_DE'],
  ])('og:locale of %s is %s', (path, content) => {
    expect(headData({}, visitTo(WWW + path, {}, GERMAN)).meta).toContainEqual({
      property: 'og:locale',
      content,
    });
  });

  test('the alternates are the offered languages, and none for a single one', () => {
    expect(languagesOf({ ...GERMAN, languages: ['en', 'de'] })).toEqual([
      { rel: 'alternate', hreflang: 'en', href: `${WWW}/a/` },
      { rel: 'alternate', hreflang: 'de', href: `${WWW}/de/a/` },
      { rel: 'alternate', hreflang: 'x-default', href: `${WWW}/a/` },
    ]);
    expect(languagesOf({ ...GERMAN, languages: ['en'] })).toEqual([]);
  });
});

describe('renderHead', () => {
  const addresses = (url, meta = {}, config) => linksOf(renderHead(meta, visitTo(url, {}, config)));

  test('writes every item', () => {
    const meta = {
      title: 'Lot 1',
      description: 'A vase',
      keywords: ['vase', 'celadon'],
      image: '/vase.jpg',
      noIndex: true,
      structuredData: { '@type': 'Product' },
    };
    const head = renderHead(meta, visitTo(`${US}/lot/?utm=1`, {}, { ...CONFIG, appBanner: 12 }));
    const contents = [...head.matchAll(/(?:name|property)="(.*?)" content="(.*?)"/g)];
    expect(Object.fromEntries(contents.map((match) => match.slice(1)))).toMatchObject({
      description: 'A vase',
      keywords: 'vase, celadon',
      robots: 'noindex, nofollow',
      'apple-itunes-app': 'app-id=12',
      'og:title': 'Bramwell Hale New York: Lot 1',
      'og:url': `${US}/lot/`,
      'og:image': `${US}/vase.jpg`,
      'twitter:card': 'summary_large_image',
    });
    expect(head).toContain('<title>Bramwell Hale New York: Lot 1</title>');
    expect(head).toContain('<script type="application/ld+json" data-bh-head>{"@type":"Product"}</script>');
    expect(captures(head, /hreflang="(.*?)"/g)).toEqual('en fr-FR nl-BE zh-CN zh-HK x-default'.split(' '));
    expect(renderHead({}, visitTo(US))).not.toMatch(/robots|description|keywords|undefined/);
  });

  test('the default language has no prefix, so the French brand swaps', () => {
    const at = (base, prefixes) => prefixes.map((prefix) => `${base}${prefix}/a/`);
    const others = ['/nl-be', '/zh-cn', '/zh-hk'];
    expect(addresses(`${WWW}/en/a/`)).toEqual(at(WWW, ['', '', '/fr', ...others, '']));
    expect(addresses(`${FR}/en/a/`)).toEqual(at(FR, ['/en', '/en', '', ...others, '']));
  });

  test('the canonical follows a given path and a base URL with a path, and never the Host', () => {
    expect(addresses(`${WWW}/fr/a/`, { path: '/b/?page=2' })[0]).toBe(`${WWW}/fr/b/?page=2`);
    const nested = { brands: { main: { baseUrl: `${WWW}/shop` } } };
    expect(addresses(`${WWW}/shop/fr/a/`, {}, nested)[0]).toBe(`${WWW}/shop/fr/a/`);
    expect(addresses('https://other.test/a/')[0]).toBe(`${WWW}/a/`);
  });

  test('text stays text, and a bad value is left out with a warning', () => {
    const warn = vi.spyOn(console, 'warn').mockReturnValue();
    onTestFinished(() => warn.mockRestore());
    const text = '"></title></script><marquee>';
    const meta = { title: text, description: text, structuredData: [{ text }], image: 'javascript:1' };
    const head = renderHead(meta, visitTo(WWW));
    expect(head).not.toMatch(/<marquee|javascript/);
    expect(JSON.parse(captures(head, /json" data-bh-head>(.*?)<\/script>/g))).toEqual({ text });
    expect(warn.mock.calls).toEqual([[expect.stringContaining('meta.image "javascript:1"')]]);
  });
});

describe('imageSources', () => {
  const widthsOf = ({ srcset }) => captures(srcset, / (\d+)w/g).map(Number);

  test('offers the device widths, and with sizes the small ones too', () => {
    expect(imageSources('/a.jpg').src).toBe('/a.jpg?w=2400&q=75');
    expect(widthsOf(imageSources('/a.jpg'))).toEqual([576, 768, 1200, 2400]);
    expect(widthsOf(imageSources('/a.jpg', { sizes: '25vw' }))).toEqual([
      16, 32, 48, 64, 96, 128, 256, 384, 576, 768, 1200, 2400,
    ]);
  });

  test.each([
    ['/a b.jpg?v=1#x', { width: 40 }, '/a%20b.jpg?v=1&w=48&q=75 1x, /a%20b.jpg?v=1&w=96&q=75 2x'],
    [
      '/a&b',
      { width: 3000, quality: 50, template: '/i/{quality}?u={url}&w={width}' },
      '/i/50?u=%2Fa%26b&w=2400 1x',
    ],
  ])('%s with %o gives %s', (url, options, srcset) => {
    expect(imageSources(url, options).srcset).toBe(srcset);
  });

  test.each([{ quality: 0 }, { width: -1 }, { template: '/no-placeholders' }])('refuses %o', (options) => {
    expect(() => imageSources('/a.jpg', options)).toThrow(`${Object.keys(options)} must be`);
  });
});

test.each([
  ['/de/stories/', true],
  ['/de/', false],
])('at %s, the banner names a language that lacks its text, and has a link home: %s', (path, hasLink) => {
  const visit = visitTo(WWW + path, {}, { ...CONFIG, locales: { de: { name: 'Deutsch' } } });
  const [banner] = captures(renderShell(visit, { pageLang: 'en' }).header, /part="banner">(.*?)<\/p>/g);
  expect(banner).toContain('This page is not yet available in Deutsch.');
  expect(linksOf(banner)).toEqual(hasLink ? [`${WWW}/de/`] : []);
});
