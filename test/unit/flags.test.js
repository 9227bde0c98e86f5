import { expect, test } from 'vitest';
import { flagContext } from '../../src/core/flags/context.js';
import { createRelay } from '../../src/core/lib/relay.js';

test("the config's attributes cannot replace a context's kind, key or flag id, which a login keeps", () => {
  const extra = { kind: 'other', key: 'other', flagId: 'other', country: 'BE' };
  const visitor = { key: '42', anonymous: true };
  expect(flagContext('42', null, extra)).toEqual({ kind: 'user', country: 'BE', flagId: '42', ...visitor });
  expect(flagContext('42', { customerId: 7, email: 'a@example.com' }, extra)).toEqual({
    kind: 'multi',
    user: { key: '7', country: 'BE', flagId: '42' },
    visitor,
  });
});

test('the first 100 events wait for a client, in order', () => {
  const relay = createRelay();
  const events = Array.from({ length: 150 }, (_, index) => [`event-${index}`]);
  events.forEach(relay.send);
  expect(relay.waiting).toEqual(events.slice(0, 100));
});
