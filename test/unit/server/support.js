import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { resolveVisit } from '../../../src/server/index.js';
import { PORT } from '../redirects/demo-config.js';

export const WWW = 'https://www.example.com';
export const FR = 'https://fr.example.com';
export const US = 'https://us.example.com';
export const CONFIG = {
  brands: { main: { baseUrl: WWW }, us: { baseUrl: US, hosts: ['affiliate.test'] }, fr: { baseUrl: FR } },
};

export const consentCookie = (...granted) => {
  const groups = [2, 3, 4].map((group) => `C000${group}:${Number(granted.includes(group))}`);
  return `OptanonConsent=${new URLSearchParams({ groups })}`;
};

export const visitTo = (url, headers, config = CONFIG) => resolveVisit(new Request(url, { headers }), config);

export const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
export const linksOf = (html) => captures(html, /\s(?:href|action)="([^"]*)"/g);

/** An upstream that answers by the start of a path, and keeps the requests. */
export function upstream(replies) {
  const requests = [];
  const fetch = async (request) => {
    requests.push(request);
    const { pathname } = new URL(request.url);
    const reply = Object.entries(replies).find(([start]) => pathname.startsWith(start))?.[1];
    if (!reply) return new Response(null, { status: 404 });
    return typeof reply === 'function' ? reply(request) : Response.json(reply);
  };
  return { fetch, requests };
}

export const REDIRECT_ROWS = readFileSync(new URL('../../fixtures/redirects.tsv', import.meta.url), 'utf8')
  .split('\n')
  .slice(1)
  .filter(Boolean)
  .map((line) => line.split('\t'));

export async function expectRow(fetch, [host, path, status, location]) {
  const response = await fetch(`http://${host}:${PORT}${path}`);
  await response.text();
  expect([response.status, response.headers.get('location')]).toEqual([
    Number(status),
    location ? location.replace('.localhost', `.localhost:${PORT}`) : null,
  ]);
}
