import { Hono } from 'hono';
import type { Log, LogEntry } from '../bounded.js';
import type { ErrorReport } from '../errors/routes.js';
import { FAILURES, type Failure, type Flag, type FlagService } from '../flags/service.js';
import { countStreams } from '../flags/stream.js';
import type { Receipt } from '../guest/receipt-routes.js';
import { isRecord, parseJson, readFields } from '../http/body.js';
import { oneOf, optional, shortText } from '../http/fields.js';
import { refuse } from '../http/refusal.js';
import type { CallCounts } from './call-counts.js';
import type { Edits } from './content.js';

interface Watched {
  flags: FlagService;
  events: Log<Record<string, unknown>>;
  dataLayer: Log<Record<string, unknown>>;
  reports: Log<ErrorReport>;
  receipts: Log<Receipt>;
  calls: CallCounts;
  edits: Edits;
}

export interface ConsoleState {
  flags: readonly Flag[];
  failure: Failure;
  streams: number;
  events: LogEntry<Record<string, unknown>>[];
  dataLayer: LogEntry<Record<string, unknown>>[];
  reports: LogEntry<ErrorReport>[];
  receipts: LogEntry<Receipt>[];
  calls: Record<string, number>;
  edits: Edits;
}

/** The controls behind /console/, for tests too. Each one answers with the new state. */
export function consoleRoutes({ flags, events, dataLayer, reports, receipts, calls, edits }: Watched): Hono {
  const state = (): ConsoleState => ({
    flags: flags.flags,
    failure: flags.failure,
    streams: countStreams(flags),
    events: events.entries(),
    dataLayer: dataLayer.entries(),
    reports: reports.entries(),
    receipts: receipts.entries(),
    calls: calls.byPath(),
    edits,
  });

  return new Hono()
    .get('/state', (c) => c.json(state()))
    .post('/flags/:key', async (c) => {
      const flag = flags.flags.find(({ key }) => key === c.req.param('key'));
      if (!flag) refuse(404, `The flags are ${flags.flags.map(({ key }) => key).join(', ')}.`);
      flags.setFlag(flag, (await readFields(c, { value: oneOf(flag.variations) })).value);
      return c.json(state());
    })
    .post('/content', async (c) => {
      const { announcement = '', stories } = await readFields(c, {
        announcement: optional(shortText),
        stories: shortText,
      });
      Object.assign(edits, { announcement, stories });
      return c.json(state());
    })
    .post('/data-layer', async (c) => {
      const entry = parseJson(await c.req.text(), 'The body');
      if (!isRecord(entry)) refuse(400, 'Send one entry of the data layer.');
      dataLayer.add(entry);
      return c.json(state());
    })
    .post('/failure', async (c) => {
      flags.setFailure((await readFields(c, { mode: oneOf(FAILURES) })).mode);
      return c.json(state());
    })
    .post('/drop-streams', (c) => {
      flags.disconnect();
      return c.json(state());
    })
    .post('/clear', (c) => {
      for (const record of [events, dataLayer, reports, receipts, calls]) record.clear();
      return c.json(state());
    });
}
