import { expect, test } from 'vitest';
import { ORIGIN, startBackend } from './client.js';

test('the console calls itself a stand-in and allows no inline code', async () => {
  const response = await startBackend().get('/console/');
  const page = await response.text();
  expect(page).toMatch(/stand-in\.\s+It keeps its data in memory/);
  expect(page).toContain('<a href="/">');
  expect(page).not.toMatch(/<style|style=|<script(?![^>]* src=)/);
  expect(response.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
});

test('every module and font that the console names is served', async () => {
  const api = startBackend();
  const urls = new Set(['main.js', 'pages.css'].map((name) => `${ORIGIN}/console/assets/${name}`));
  for (const url of urls) {
    const response = await api.get(url);
    expect([url, response.status]).toEqual([url, 200]);
    for (const [, name] of (await response.text()).matchAll(/(?:\bfrom ?|\bimport|url\()['"]([^'"]+)['"]/g)) {
      urls.add(new URL(name, url).href);
    }
  }
  expect(urls).toContain(`${ORIGIN}/console/assets/lit-html/lit-html.js`);
  expect(urls).toContain(`${ORIGIN}/console/assets/serif.woff2`);
});
