import { Header, ShellProvider } from 'bh-shell/react';
import { createHandler, prefetch, renderShell, renderTag, snapshotOf } from 'bh-shell/server';
import { createElement as h } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { onEachRuntime } from './runtimes.js';
import { captures, CONFIG, upstream, US, visitTo, WWW } from './support.js';

const config = { ...CONFIG, contentUrl: '/content.json' };
const menu = (label) => ({ navigation: [{ label, href: '/wine/' }] });
const handed = (html) =>
  captures(html, /data-bh-state(?:="")?>(.*?)<\/script>/g).map((json) => JSON.parse(json).content?.json);

onEachRuntime(({ open, skipTime }) => {
  test('pages and fragments share one call a minute, and keep the last good copy', async () => {
    const replies = { '/content.json': menu('Wine') };
    const { fetch, requests } = upstream(replies);
    const ask = await open(config, { upstream: fetch });
    async function expectShown(label, calls) {
      const [page, fragment] = [await ask(`${WWW}/stories/`), await ask(`${WWW}/_shell/header`)];
      for (const html of [page.visit.header, fragment.text]) {
        expect(html).toContain(`>${label}</a>`);
        expect(handed(html)).toEqual([menu(label)]);
      }
      expect(page.visit.headers).not.toHaveProperty('Cache-Control');
      expect(requests).toHaveLength(calls);
    }
    await expectShown('Wine', 1);
    replies['/content.json'] = menu('Port');
    await expectShown('Wine', 1);
    await skipTime(60_000);
    await expectShown('Port', 2);
    replies['/content.json'] = () => new Response('<html>');
    await skipTime(60_000);
    await expectShown('Port', 3);

    await ask(`${US}/stories/`);
    expect(requests.at(-1).url).toBe(`${US}/content.json`);
  });

  test('a kept fragment loses its announcement on time', async () => {
    const ask = await open({ ...CONFIG, announcement: { text: 'Last days', until: '2100-01-01T00:00Z' } });
    expect((await ask(`${WWW}/_shell/header`)).text).toContain('Last days');
    const century = 100 * 366 * 86_400_000;
    await skipTime(century);
    expect((await ask(`${WWW}/_shell/header`)).text).not.toContain('Last days');
    await skipTime(-century);
  });

  test('a page does not wait past its deadline for content', async () => {
    let answer;
    const ask = await open(config, {
      upstream: () => new Promise((resolve) => (answer = resolve)),
      timeout: 50,
    });
    expect((await ask(`${WWW}/stories/`, { 'X-Prefetch': '1' })).visit.header).toContain('Upcoming auctions');
    answer?.(Response.json({}));
  });
});

test('renderTag and React draw the content as text, and hand it over apart from the config', async () => {
  const content = { announcement: { text: '</script><b>', dismissible: true } };
  const own = { ...config };
  const visit = await prefetch(visitTo(WWW, {}, own), upstream({ '/content.json': content }));
  const snapshot = JSON.parse(JSON.stringify(snapshotOf(visit)));
  expect(snapshot.config).toEqual(config);
  for (const html of [
    renderTag('bh-header', {}, visit).content,
    renderToString(h(ShellProvider, { snapshot }, h(Header))),
  ]) {
    expect(html).toContain('>&lt;/script&gt;&lt;b&gt;</p>');
    expect(handed(html)).toEqual([content]);
  }

  const [id] = captures(renderTag('bh-header', {}, visit).content, /part="_notice _(\w+)"/g);
  const dismissed = snapshotOf(visitTo(WWW, { Cookie: `announcement-dismissed=other.${id}` }, own));
  expect(renderToString(h(ShellProvider, { snapshot: dismissed }, h(Header)))).not.toContain(
    'part="announcement"',
  );
});

test('a page gets its own brand’s part of the content, once', async () => {
  const own = { ...config, brands: { ...config.brands, wine: { extends: 'us' } } };
  const footer = (label) => ({ footer: [{ label, href: '/a/' }] });
  const announcement = { text: 'For all' };
  const options = upstream({
    '/content.json': {
      ...menu('General'),
      announcement,
      brands: {
        us: { ...menu('New York'), ...footer('Boston') },
        cars: { ...menu('Cars'), ...footer('Garage') },
      },
    },
  });
  const handle = createHandler(own, options);
  const fragment = async (name) => (await handle(new Request(`${US}/_shell/${name}`))).text();
  const visit = await prefetch(visitTo(US, {}, own), options);

  const parts = (id) => [
    { announcement, brands: { [id]: menu('New York') } },
    { brands: { [id]: footer('Boston') } },
  ];
  expect(handed(Object.values(renderShell(visit)).join(''))).toEqual(parts('us'));
  expect(handed((await fragment('header?brand=wine')) + (await fragment('footer?brand=wine')))).toEqual(
    parts('wine'),
  );
  expect(handed(await fragment('footer'))).toEqual([]);
  expect(snapshotOf(visit).handover.content.json).toEqual({
    announcement,
    brands: { us: { ...menu('New York'), ...footer('Boston') } },
  });
});
