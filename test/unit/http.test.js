import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createHttp } from '../../src/core/http/client.lazy.js';
import { testShell } from './support/shell.js';

let logged;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: 0 });
  logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
});
afterEach(() => {
  vi.useRealTimers();
  logged.mockRestore();
});

/** Makes a call on a fake clock. Gives its outcome and the time of each attempt. */
async function call(answer, options) {
  const attempts = [];
  const { shell } = testShell({ fetch: (...args) => (attempts.push(Date.now()), answer(...args)) });
  let outcome;
  const settle = (value) => (outcome = value);
  createHttp(shell)('https://www.example.com/api/?secret=1', options).then(settle, settle);
  while (!outcome) {
    await new Promise(setImmediate);
    if (!outcome) await vi.advanceTimersToNextTimerAsync();
  }
  return { outcome, attempts };
}

const status = (code) => () => new Response(null, { status: code, headers: { 'Retry-After': '60' } });
const stalledBody = (_, signal) =>
  new Response(
    new ReadableStream({
      start: (stream) => signal.addEventListener('abort', () => stream.error(signal.reason)),
    }),
  );

test.each(['GET', 'HEAD', 'OPTIONS'])(
  '%s is retried after 400, 800 and 1600 ms on a 5xx, and logged once',
  async (method) => {
    const { outcome, attempts } = await call(status(503), { method });
    expect(attempts).toEqual([0, 400, 1200, 2800]);
    expect(outcome).toMatchObject({
      code: 503,
      message: `${method} https://www.example.com/api/ answered 503`,
    });
    expect(logged).toHaveBeenCalledOnce();
  },
);

test.each(['POST', 'PUT', 'PATCH', 'DELETE'])('%s is never retried', async (method) => {
  expect((await call(status(500), { method })).attempts).toHaveLength(1);
});

test.each([400, 404, 408, 429])('a %i is thrown at once, with its response, and not logged', async (code) => {
  const { outcome, attempts } = await call(status(code));
  expect([outcome.code, outcome.response.status, attempts.length]).toEqual([code, code, 1]);
  expect(logged).not.toHaveBeenCalled();
});

test('the 5000 ms timeout covers the body, and is retried', async () => {
  const { outcome, attempts } = await call(stalledBody, { retry: 1 });
  expect(attempts).toEqual([0, 5400]);
  expect(outcome).toMatchObject({ code: 0, message: expect.stringContaining('timed out') });
});

test('a call can set its own timeout and switch retries off', async () => {
  expect((await call(stalledBody, { timeout: 100, retry: false })).attempts).toEqual([0]);
  expect(Date.now()).toBe(100);
});

test('a network error is logged and not retried', async () => {
  const { outcome, attempts } = await call(() => Promise.reject(new TypeError('Failed to fetch')));
  expect([outcome.code, attempts.length, logged.mock.calls.length]).toEqual([0, 1, 1]);
});

test('the caller’s own abort is neither retried nor logged', async () => {
  const caller = new AbortController();
  setTimeout(() => caller.abort(), 50);
  const { outcome, attempts } = await call(stalledBody, { signal: caller.signal });
  expect([outcome.name, attempts.length, logged.mock.calls.length]).toEqual(['AbortError', 1, 0]);
});
