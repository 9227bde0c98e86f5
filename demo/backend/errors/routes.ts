import { Hono } from 'hono';
import type { Log } from '../bounded.js';
import { refuse } from '../http.js';
import { eventsInEnvelope } from './envelope.js';

/** A Sentry event, as it was sent. */
export type ErrorReport = Record<string, unknown>;

/** The ingest for the DSN `http://demo@<host>/api/errors/1`. */
export function errorRoutes(reports: Log<ErrorReport>): Hono {
  return new Hono().post('/api/1/envelope/', async (c) => {
    if (c.req.query('sentry_key') !== 'demo') refuse(401, 'The DSN\'s key must be "demo".');
    const events = eventsInEnvelope(Buffer.from(await c.req.arrayBuffer()));
    events.forEach(reports.add);
    return c.json({ id: events[0]?.event_id });
  });
}
