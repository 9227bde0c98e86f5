import { expect, test } from 'vitest';
import { replyOf, startBackend, statusOf } from './client.js';

const EVENT = { event_id: 'abc', exception: { values: [{ type: 'Error', value: '拍卖 failed' }] } };

const ingest = (api, lines, key = 'demo') =>
  api.request(`/api/errors/api/1/envelope/?sentry_key=${key}`, { method: 'POST', body: lines.join('\n') });

test("an envelope's events become reports, and its other items are skipped", async () => {
  const api = startBackend();
  const attachment = 'two\nlines é';
  const lines = [
    '{}',
    JSON.stringify({ type: 'attachment', length: Buffer.byteLength(attachment) }),
    attachment,
    '{"type":"session"}',
    '{"status":"ok"}',
    '{"type":"event"}',
    JSON.stringify(EVENT),
  ];
  expect(await replyOf(ingest(api, lines))).toEqual([200, { id: 'abc' }]);
  expect((await api.state()).reports.map(({ data }) => data)).toEqual([EVENT]);
});

test('a broken envelope or another key is refused', async () => {
  const api = startBackend();
  for (const lines of [[], ['{}', 'null'], ['{}', '{"type":"event"}', '{"cut']]) {
    expect(await statusOf(ingest(api, lines))).toBe(400);
  }
  expect(await statusOf(ingest(api, ['{}', '{"type":"event"}', '{}'], 'other'))).toBe(401);
  expect((await api.state()).reports).toEqual([]);
});
