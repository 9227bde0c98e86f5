import { expect, test, vi } from 'vitest';
import { FLAG_CLIENT_ID as ID } from '../../../demo/backend/flags/routes.js';
import { replyOf, startBackend, statusOf } from './client.js';

const GUEST = { kind: 'user', key: '1', anonymous: true };
const encode = (context) => Buffer.from(JSON.stringify(context)).toString('base64url');
const POLL = `/api/flags/sdk/evalx/${ID}/contexts/${encode(GUEST)}`;
const REPORT = `/api/flags/sdk/evalx/${ID}/context`;
const STREAM = `/api/flags/eval/${ID}/${encode(GUEST)}`;
const BULK = `/api/flags/events/bulk/${ID}`;

const setMaintenance = (api, value) => api.post('/api/console/flags/maintenance-mode', { value });
const fail = (api, mode) => api.post('/api/console/failure', { mode });

async function listen(pending) {
  const reader = (await pending).body.getReader();
  return {
    hangUp: () => reader.cancel(),
    async next() {
      const { value, done } = await reader.read();
      if (done) return 'ended';
      const [, event, data] = new TextDecoder().decode(value).match(/^event: (.+)\ndata: (.+)\n\n$/);
      return [event, JSON.parse(data)];
    },
  };
}

test('GET and REPORT evaluate alike, with reasons on request', async () => {
  const api = startBackend();
  await setMaintenance(api, 'partial');
  const polled = await replyOf(api.get(POLL));
  expect(polled).toMatchObject([200, { 'maintenance-mode': { value: 'partial', variation: 1, version: 2 } }]);
  expect(await replyOf(api.report(REPORT, { kind: 'multi', user: { key: '7' } }))).toEqual(polled);
  const [, explained] = await replyOf(api.get(`${POLL}?withReasons=true`));
  expect(explained['maintenance-mode'].reason).toEqual({ kind: 'FALLTHROUGH' });
});

test.each([[null], [{}], [{ kind: 'kind', key: '1' }], [{ kind: 'multi' }], [{ kind: 'multi', user: {} }]])(
  'the context %j gets 400',
  async (context) => expect(await statusOf(startBackend().report(REPORT, context))).toBe(400),
);

test('another environment gets 404 everywhere', async () => {
  const api = startBackend();
  for (const path of [POLL, STREAM, `/api/flags/ping/${ID}`, `/api/flags/sdk/goals/${ID}`]) {
    expect(await statusOf(api.get(path.replace(ID, 'other')))).toBe(404);
  }
  expect(await statusOf(api.post(BULK.replace(ID, 'other'), []))).toBe(404);
});

test('a stream gets a put, then patches, until it is dropped', async () => {
  const api = startBackend();
  const stream = await listen(api.get(STREAM));
  expect(await stream.next()).toMatchObject(['put', { 'maintenance-mode': { value: 'off', version: 1 } }]);
  await setMaintenance(api, 'full');
  expect(await stream.next()).toMatchObject([
    'patch',
    { key: 'maintenance-mode', value: 'full', version: 2 },
  ]);
  expect(await replyOf(api.post('/api/console/drop-streams'))).toMatchObject([200, { streams: 0 }]);
  expect(await stream.next()).toBe('ended');
});

test('a ping stream pings at the start and on a change, and ends with the backend', async () => {
  const api = startBackend();
  const stream = await listen(api.get(`/api/flags/ping/${ID}`));
  await setMaintenance(api, 'full');
  api.close();
  const ping = ['ping', {}];
  expect([await stream.next(), await stream.next(), await stream.next()]).toEqual([ping, ping, 'ended']);
});

test('a stream that its page leaves is forgotten, and HEAD opens none', async () => {
  const api = startBackend();
  const stream = await listen(api.report(`/api/flags/eval/${ID}`, GUEST));
  await api.request(STREAM, { method: 'HEAD' });
  expect((await api.state()).streams).toBe(1);
  await stream.hangUp();
  expect((await api.state()).streams).toBe(0);
});

test('the service fails as told, and recovers', async () => {
  const api = startBackend();
  await fail(api, 'not-found');
  expect(await statusOf(api.get(POLL))).toBe(404);
  await fail(api, 'wrong-content-type');
  const { status, headers } = await api.get(POLL);
  expect([status, headers.get('Content-Type')]).toEqual([200, expect.stringContaining('text/html')]);
  await fail(api, 'none');
  expect(await replyOf(api.get(POLL))).toMatchObject([200, { 'maintenance-mode': { value: 'off' } }]);
});

test('silence holds a request until the mode changes', async () => {
  const api = startBackend();
  await fail(api, 'silence');
  const answered = vi.fn();
  const held = statusOf(api.get(POLL)).then(answered);
  await new Promise(setImmediate);
  expect(answered).not.toHaveBeenCalled();
  await fail(api, 'none');
  await held;
  expect(answered).toHaveBeenCalledWith(503);
});

test('the console refuses an unknown flag, value or mode, naming the valid ones', async () => {
  const api = startBackend();
  expect(await statusOf(api.post('/api/console/flags/constructor', { value: true }))).toBe(404);
  expect(await replyOf(setMaintenance(api, 'on'))).toEqual([
    400,
    { value: ['Choose one of "off", "partial", "full".'] },
  ]);
  expect(await statusOf(fail(api, 'slow'))).toBe(400);
});

test('events and diagnostics are kept, and a retried batch counts once', async () => {
  const api = startBackend();
  const send = () => api.post(BULK, [{ kind: 'custom', key: 'bid' }], { 'X-LaunchDarkly-Payload-ID': 'a' });
  expect([await statusOf(send()), await statusOf(send())]).toEqual([202, 202]);
  await api.post(`/api/flags/events/diagnostic/${ID}`, { kind: 'diagnostic-init' });
  expect(await statusOf(api.post(BULK, { kind: 'custom' }))).toBe(400);
  expect((await api.state()).events.map(({ data }) => data.kind)).toEqual(['custom', 'diagnostic-init']);
});

test('only the latest events are kept', async () => {
  const api = startBackend();
  await api.post(
    BULK,
    Array.from({ length: 250 }, (_, key) => ({ key })),
  );
  const { events } = await api.state();
  expect([events.length, events.at(-1).data.key]).toEqual([200, 249]);
});

test('the console forgets what has arrived', async () => {
  const api = startBackend();
  await api.post(BULK, [{ kind: 'identify' }]);
  expect(await replyOf(api.post('/api/console/clear'))).toMatchObject([200, { events: [] }]);
});
