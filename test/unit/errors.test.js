import { atom, createStore } from 'jotai/vanilla';
import { describe, expect, test } from 'vitest';
import { isWorthReporting } from '../../src/core/errors/noise.lazy.js';
import { scrub } from '../../src/core/errors/scrub.lazy.js';
import { addTraceHeaders, environmentOf, leaveBreadcrumb } from '../../src/core/trace/trail.lazy.js';

test.each([
  ['https://pre.example.com', 'preprod'],
  ['http://localhost:3000', 'local'],
  ['https://branch.vercel.app', 'vercel'],
  ['https://notvercel.app', 'production'],
  ['https://www.example.com', 'production'],
])('the environment of %s is %s', (url, name) => {
  expect(environmentOf(new URL(url), { preprodHost: 'pre.example.com', previewDomain: 'vercel.app' })).toBe(
    name,
  );
});

test.each([
  ['Error: x\n    at run (https://cdn.example.com/a.js:1:2)\n    at https://ads.test/b.js:1:2', true],
  ['Error: x\n    at async https://example.com:8443/a.js?v=1:1:2', true],
  ['run@https://www.example.com/a.js:1:2\n@https://ads.test/b.js:1:2', true],
  ['Error: see https://example.com/a.js:1:2\n    at https://ads.test/b.js:1:2', false],
  ['@https://example.com.ads.test/a.js:1:2', false],
  ['run@moz-extension://example.com/a.js:1:2', false],
  ['', false],
])('an uncaught error with the stack %j is reported: %s', (stack, expected) => {
  const fault = { error: { message: 'x', stack }, uncaught: 'onunhandledrejection' };
  expect(isWorthReporting(fault, ['example.com'])).toBe(expected);
});

test.each([
  'Script error.',
  'Minified React error #418;',
  'Minified React error #423;',
  'Minified React error #425;',
])('%s is noise even from an own script', (error) => {
  const from = { uncaught: 'onerror', script: 'https://example.com/a.js' };
  expect(isWorthReporting({ ...from, error }, ['example.com'])).toBe(false);
  expect(isWorthReporting({ ...from, error: 'Minified React error #31;' }, ['example.com'])).toBe(true);
});

describe('scrub', () => {
  test.each([
    ['No account for Zoë+lots@münchen.example.', 'No account for [Filtered].'],
    ['/people/a%40example.com/', '/people/[Filtered]/'],
    ['GET https://me:pw@example.com/a?code=1#b failed', 'GET https://example.com/a failed'],
    ['Sent Bearer abcdef123456', 'Sent Bearer [Filtered]'],
    ['Bad eyJhbGci.eyJzdWIi.c2ln here', 'Bad [Filtered] here'],
    ['{"password":"a \\" b","lot":1}', '{"password":[Filtered],"lot":1}'],
    ['newPassword: two words', 'newPassword: [Filtered]'],
    ['Refused opaque-value', 'Refused [Filtered]'],
    ['x'.repeat(1_000_000), '[Filtered]'],
  ])('hides secret %#', (text, expected) => expect(scrub(text, ['opaque-value'])).toBe(expected));

  test.each([
    'POST https://example.com/api/token/refresh/ answered 500',
    'https://cdn.test/bh-shell@1.0.0/a.js',
  ])('leaves %s', (text) => expect(scrub(text, [])).toBe(text));

  test('hides fields by name, at any depth', () => {
    expect(scrub({ a: [{ refresh: 'x', userEmail: 'y', lot: 1 }] }, [])).toEqual({
      a: [{ refresh: '[Filtered]', userEmail: '[Filtered]', lot: 1 }],
    });
  });
});

describe('the trail', () => {
  function traced(url, given) {
    const headers = new Headers(given);
    const config = atom({ errors: { dsn: 'https://key@ingest.test/1' } });
    const page = { address: atom(new URL('https://www.example.com')) };
    addTraceHeaders({ store: createStore(), config, page, trail: {} }, url, headers);
    return headers;
  }

  test.each([
    ['/api/a/', true],
    ['api/a/', true],
    ['https://www.example.com/a/', true],
    ['http://localhost:8000/a/', true],
    ['https://api.example.com/api/a/', false],
    ['//other.test/api/', false],
    ['https://localhost.other.test/', false],
  ])('a call to %s is traced: %s', (url, expected) => {
    expect([...traced(url).keys()]).toEqual(expected ? ['baggage', 'sentry-trace'] : []);
  });

  test("the caller's baggage stays, and ours is added within 8192 characters", () => {
    expect(traced('/a', { baggage: 'a=1' }).get('baggage')).toMatch(/^a=1,sentry-environment=production,/);
    const baggage = `a=${'1'.repeat(8100)}`;
    expect(traced('/a', { baggage }).get('baggage')).toBe(baggage);
  });

  test('the last 100 breadcrumbs are kept', () => {
    const trail = { breadcrumbs: [] };
    for (let to = 0; to < 130; to++) leaveBreadcrumb(trail, 'navigation', { to });
    expect(trail.breadcrumbs).toHaveLength(100);
    expect(trail.breadcrumbs[0].data.to).toBe(30);
  });
});
