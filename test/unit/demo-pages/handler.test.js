import { describe, expect, test } from 'vitest';
import { captures, expectRow, REDIRECT_ROWS } from '../server/support.js';
import { app, text } from './demo.js';

test.each(REDIRECT_ROWS)('%s%s answers %s %s', (...row) => expectRow(app.request, row));

test('a brand page comes with its shell, head and flags, and is private', async () => {
  const response = await app.request('http://fr.bh.localhost:4173/login/?next=%2Fzh-cn%2Fstories%2F');
  const page = await response.text();
  expect(page).toContain('<bh-header data-rendered brand="fr" locale="zh-cn"');
  expect(page).toContain('<link rel="canonical" href="http://fr.bh.localhost:4173/login/"');
  expect(page).toContain('"streamUrl":"http://flags.bh.localhost:4173/api/flags"');
  expect(response.headers.get('cache-control')).toBe('private, no-cache');
});

test('the adoption page is script-only', async () => {
  expect(await text('/adopt/?step=5')).not.toContain('data-rendered');
});

test.each(['/', '/redirects/', '/_shell/header'])('an unknown host name is nowhere in %s', async (path) => {
  const page = await text(path, 'foreign.test');
  expect(page).toContain('<bh-header');
  expect(page).not.toContain('foreign.test');
});

describe('/redirects/', () => {
  const explain = (url, host) => text(`/redirects/?url=${encodeURIComponent(url)}`, host);

  test.each(['www.bh.localhost:4173', 'localhost:4173'])('at %s shows the rule and result', async (host) => {
    const facts = captures(await explain('old-us.localhost:4173/about', host), /<dd>(.*?)<\/dd>/g);
    expect(facts).toEqual([
      'old us: about',
      '308',
      expect.stringContaining('www.bh.localhost:4173/about_us/'),
    ]);
  });

  test.each([
    ['/stories/', 'No rule fires'],
    ['javascript://x/%0aalert(1)', 'neither a web address nor a path'],
    ['"><marquee>', 'value="&quot;&gt;&lt;marquee&gt;"'],
  ])('of %s it says: %s', async (url, words) => {
    expect(await explain(url)).toContain(words);
  });
});
