import { describe, expect, test } from 'vitest';
import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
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

test('the adoption page has only tags, and a script with the config inside', async () => {
  const page = await text('/adopt/?step=5');
  expect(page).not.toMatch(/data-rendered|data-bh-config/);
  const [script] = captures(page, /<script src="([^"]+)"/g);
  expect(await (await app.request(script)).text()).toMatch(/Bramwell Hale Uhren.*customElements/s);
});

test.each(['/', '/redirects/', '/_shell/header'])('an unknown host name is nowhere in %s', async (path) => {
  const page = await text(path, 'foreign.test');
  expect(page).toContain('<bh-header');
  expect(page).not.toContain('foreign.test');
});

describe('/redirects/', () => {
  const WWW = 'www.bh.localhost:4173';
  const explain = async (url, host = WWW, headers = {}) =>
    (await app.request(`http://${host}/redirects/?url=${encodeURIComponent(url)}`, { headers })).text();
  const stepsOf = (page) =>
    captures(page, /<span class="label">(.*?)<\/li>/gs).map((step) =>
      step.replace(/<.*?>/g, '').replace(/\s+/g, ' ').trim(),
    );

  test.each([WWW, 'localhost:4173'])('at %s shows the rule and result', async (host) => {
    expect(stepsOf(await explain('old-us.localhost:4173/about', host))).toEqual([
      'You ask for http://old-us.localhost:4173/about',
      `308 · old us: about http://${WWW}/about_us/`,
      'There it ends This page exists. Open it',
    ]);
  });

  test.each([
    [WWW, '/cars', 'en'],
    ['127.0.0.1:4173', '/cars', 'en'],
    [WWW, '/', 'nl'],
    [WWW, '/FR/stories', 'en'],
    [WWW, '/logout/', 'zh'],
    [WWW, 'http://old-fr.localhost:4173/', 'en'],
  ])('at %s it tells every hop that a browser makes from %s in %s', async (host, path, language) => {
    const headers = { 'Accept-Language': language };
    const visited = [new URL(path, `http://${host}`).href];
    for (let to; (to = (await app.request(visited.at(-1), { headers })).headers.get('location'));) {
      visited.push(new URL(to, visited.at(-1)).href);
    }
    const told = stepsOf(await explain(path, host, headers)).slice(0, -1);
    expect(told.map((step) => step.split(' ').at(-1))).toEqual(visited);
  });

  test('every example leads to a page that exists, also with a lot of another', async () => {
    const examples = captures(await text('/redirects/'), /href="\?url=([^"]+)"/g).map(decodeURIComponent);
    const [lot] = examples.flatMap((example) => example.match(/\/lot\/\d+/) ?? []);
    const combined = examples.find((example) => example.endsWith('26001')) + lot;
    for (const example of [...examples, combined])
      expect(await explain(example), example).toContain('This page exists');
  });

  test('explaining /logout/ logs nobody out', async () => {
    const post = (path, body) =>
      app.request(`http://${WWW}${path}`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      });
    const { access, refresh } = await (await post('/api/token/', SAMPLE_ACCOUNT)).json();
    await explain('/logout/', WWW, { Cookie: `access=${access}; refresh=${refresh}` });
    expect((await post('/api/v2/client/token/', { token: access })).status).toBe(200);
  });

  test.each([
    ['/stories/', 'No rule fires'],
    ['/nowhere/', 'This page does not exist'],
    ['/live_auctions/27001/lot/12', 'This page does not exist'],
    ['live_auctions/27000', `http://${WWW}/auction/27000/`],
    ['index.html', `http://${WWW}/index.html`],
    ['/auction/26500/', 'outside the demo'],
    ['example.com/cars', 'outside the demo'],
    ['javascript://x/%0aalert(1)', 'neither a web address nor a path'],
    ['"><marquee>', 'value="&quot;&gt;&lt;marquee&gt;"'],
  ])('of %s it says: %s', async (url, words) => {
    expect(await explain(url)).toContain(words);
  });
});
