import { Hono, type Handler, type MiddlewareHandler } from 'hono';
import { BoundedMap, type Log } from '../bounded.js';
import { isRecord, readJson, refuse } from '../http.js';
import { evaluate, evaluateAll, requireContext } from './evaluation.js';
import { simulateFailure, unknownEnvironment } from './failures.js';
import type { FlagService } from './service.js';
import { streamFlags } from './stream.js';

export const FLAG_CLIENT_ID = 'demo';

const GOALS = [{ key: 'lot-viewed', kind: 'pageview', urls: [{ kind: 'substring', substring: '/lot/' }] }];

const known: MiddlewareHandler = (c, next) =>
  c.req.param('environment') === FLAG_CLIENT_ID ? next() : unknownEnvironment();

/** What LaunchDarkly's browser SDK asks of its base, stream and events URLs. */
export function flagRoutes(service: FlagService, events: Log<Record<string, unknown>>): Hono {
  const failing = simulateFailure(service);
  const seenPayloads = new BoundedMap<string, true>(200);

  const poll: Handler = async (c) => {
    await requireContext(c);
    return c.json(evaluateAll(c, service.flags));
  };
  const stream: Handler = async (c) => {
    await requireContext(c);
    return streamFlags(c, service, ['put', evaluateAll(c, service.flags)], (flag) => [
      'patch',
      { key: flag.key, ...evaluate(c, flag) },
    ]);
  };
  const ping: Handler = (c) => streamFlags(c, service, ['ping', {}], () => ['ping', {}]);

  return new Hono()
    .get('/sdk/evalx/:environment/contexts/:context', known, failing, poll)
    .on('REPORT', '/sdk/evalx/:environment/context', known, failing, poll)
    .get('/eval/:environment/:context', known, failing, stream)
    .on('REPORT', '/eval/:environment', known, failing, stream)
    .get('/ping/:environment', known, failing, ping)
    .get('/sdk/goals/:environment', known, (c) => c.json(GOALS))
    .post('/events/bulk/:environment', known, async (c) => {
      const batch = await readJson(c);
      if (!Array.isArray(batch) || !batch.every(isRecord)) refuse(400, 'Send an array of events.');
      // The SDK's retry repeats the payload id, so that a batch counts once.
      const payloadId = c.req.header('X-LaunchDarkly-Payload-ID');
      if (!payloadId || !seenPayloads.has(payloadId)) batch.forEach(events.add);
      if (payloadId) seenPayloads.set(payloadId, true);
      return c.body(null, 202);
    })
    .post('/events/diagnostic/:environment', known, async (c) => {
      const event = await readJson(c);
      if (!isRecord(event)) refuse(400, 'Send one event.');
      events.add(event);
      return c.body(null, 202);
    });
}
