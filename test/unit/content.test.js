import { describe, expect, test, vi } from 'vitest';
import { downloadContent } from '../../src/core/content/download.lazy.js';
import { endpointUrl } from '../../src/core/http/urls.js';
import { warningText } from '../../src/core/lib/warn.js';
import { isOnNow, announcementOf } from '../../src/core/site/announcement.js';
import { testShell } from './support/shell.js';
import { SILENT } from '../../src/core/config/rules.js';
import { applyContent, checkContent } from '../../src/core/config/content.js';

const WWW = 'https://www.example.com';

function open(config, json) {
  const { shell, get, warnings } = testShell({ config, url: `${WWW}/fr/` });
  if (json) {
    shell.store.set(shell.content, { json, fetchedAt: 0 });
    checkContent(json, get(shell.givenConfig), { report: (problem) => warnings.push(warningText(problem)) });
  }
  return { shell, get, warnings, site: get(shell.page.site) };
}

describe('an announcement', () => {
  const noticeIn = (...given) => announcementOf(open(...given).site);

  test('speaks the page’s language, and keeps its id until a text changes', () => {
    const announcement = { text: { en: 'Soon', fr: 'Bientôt' }, href: '/sell/' };
    const { id, ...notice } = noticeIn({ announcement });
    expect(notice).toEqual({ text: 'Bientôt', href: `${WWW}/fr/sell/` });
    expect(noticeIn({ locale: 'en', announcement: { text: { fr: 'Bientôt', en: 'Soon' } } }).id).toBe(id);
    expect(noticeIn({ announcement: { text: { en: 'Today', fr: 'Bientôt' } } }).id).not.toBe(id);
  });

  test.each([
    '2027-03-14T18:00:00Z',
    '2027-03-14 19:00+01',
    '2027-03-14t13:00:00,000-0500',
    ' 2027-03-14T18:00z',
  ])('ends at %s', (until) => {
    const notice = noticeIn({ announcement: { text: 'Soon', until } });
    const isOnAt = (time) => vi.setSystemTime(time) && isOnNow(notice);
    expect(['2027-03-14T17:59:59Z', '2027-03-14T18:00:00Z'].map(isOnAt)).toEqual([true, false]);
    vi.useRealTimers();
  });

  test.each([
    [{ until: '2027-03-14T18:00:00' }, /until .*ambiguous/],
    [{ from: '2027-03-14' }, /from .*with an offset/],
    [{ from: '2027-02-30T18:00Z' }, /from /],
    [{ until: 1804960800 }, /until /],
    [{ untill: '2027-03-14T18:00Z' }, /key "untill"/],
    [{ from: '2027-03-15T00:00Z', until: '2027-03-14T00:00Z' }, /comes before "from"/],
    [{ text: ' ' }, /text /],
  ])('with %j is left out whole, with one warning', (fields, warning) => {
    const { site, warnings } = open({ announcement: { text: 'Soon', ...fields } });
    expect([announcementOf(site), warnings]).toEqual([undefined, [expect.stringMatching(warning)]]);
  });

  test('is replaced whole, and a brand’s null means none', () => {
    const config = { announcement: { text: { fr: 'Vieux' }, until: '2020-01-01T00:00Z' } };
    const content = { announcement: { text: { en: 'New' } }, brands: { cars: { announcement: null } } };
    expect(noticeIn(config, content)).toEqual({ id: expect.any(String), text: 'New' });
    expect(noticeIn({ ...config, brand: 'cars' }, content)).toBeUndefined();
    expect(noticeIn({ ...content, brand: 'cars' })).toBeUndefined();
  });
});

describe('content', () => {
  test('outranks a config that comes later, and loses a bad item alone', () => {
    const navigation = ['sell', { label: 'x', href: 'javascript:alert(1)' }, 'stories'];
    const { shell, get, warnings } = open({}, { navigation, messages: { fr: { sell: 'Confier' } } });
    shell.configure({ navigation: ['results'], messages: { fr: { sell: 'Céder', stories: 'Récits' } } });
    const { brand, t } = get(shell.page.site);
    expect(brand.navigation.map((name) => t(name))).toEqual(['Confier', 'Récits']);
    expect(warnings).toEqual([expect.stringContaining('content.navigation[1].href')]);
  });

  const ELSEWHERE = 'https://elsewhere.example';
  test.each([
    [{ apiBase: ELSEWHERE }, 1],
    [{ endpoints: { login: ELSEWHERE }, contentUrl: ELSEWHERE, chat: 'x', locales: { de: {} } }, 4],
    [{ brands: { main: { baseUrl: ELSEWHERE, hosts: ['a.example'], links: { login: ELSEWHERE } } } }, 3],
    [{ brands: { wine: { extends: 'main' } } }, 2],
    [{ brands: { main: null } }, 0],
    [{ brands: null, auth: null }, 1],
  ])('%j moves nothing', (json, count) => {
    const config = {
      brands: { main: { baseUrl: 'https://sales.example.com' } },
      auth: { login: 'redirect' },
    };
    const { shell, get, site, warnings } = open(config, json);
    expect(get(shell.config)).toMatchObject(config);
    expect(Object.keys(get(shell.config))).toEqual(['brands', 'auth']);
    expect([endpointUrl(shell, 'login'), site.brand.links.login]).toEqual([
      'https://sales.example.com/api/token/',
      '/login/',
    ]);
    expect(warnings).toHaveLength(count);
  });
});

describe('a download', () => {
  async function download(reply) {
    const warnings = [];
    const json = await downloadContent(`${WWW}/c.json?key=secret`, reply, (text) => warnings.push(text));
    return { json, warnings };
  }

  test('reads a file as Windows and people save it', async () => {
    const saved =
      '\ufeff{\r\n  // Ours.\r\n  "social": [{ "label": "a,]", "href": "https://a.example//" },],\r\n}';
    expect(await download(() => new Response(saved))).toEqual({
      json: { social: [{ label: 'a,]', href: 'https://a.example//' }] },
      warnings: [],
    });
  });

  test.each([
    ['answered 503', '{}', 503],
    ['not valid JSON', '{"navigation": ['],
    ['not valid JSON', ''],
    ['an HTML page', '\n<!doctype html>'],
    ['larger than 256 KiB', `{"social":[]${' '.repeat(256 * 1024)}}`],
    ['not a JSON object', '[]'],
    ['none of the keys', '{"detail":"Not found"}'],
    ['not in UTF-8', Buffer.from('{"announcement":{"text":"é"}}', 'latin1')],
    ['not valid JSON in UTF-8', Buffer.from('{}', 'utf16le')],
    ['nested more than 32', `{"social":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
  ])('that is refused says: %s', async (cause, body, status = 200) => {
    const { json, warnings } = await download(() => new Response(body, { status }));
    expect([json, warnings]).toEqual([undefined, [expect.stringContaining(cause)]]);
    expect(warnings[0]).not.toContain('secret');
  });
});

test('a menu whose every item is bad leaves the config’s in place, and an empty one does not', () => {
  const menuAfter = (navigation) => applyContent({ navigation: ['sell'] }, { navigation }, SILENT).navigation;
  expect([menuAfter([{ label: 'Wine', href: 'wine/' }]), menuAfter([])]).toEqual([['sell'], []]);
});
