import type { StandIn } from 'bh-shell/testing';
import { type Context, Hono } from 'hono';
import type { Log, LogEntry } from '../bounded.js';
import type { ErrorReport } from '../errors/routes.js';
import { FAILURES, type Failure, type Flag, type FlagService } from '../flags/service.js';
import { countStreams } from '../flags/stream.js';
import { readObject, refuse } from '../http.js';
import { type Edits, publish } from './content.js';

interface Watched {
  flags: FlagService;
  events: Log<Record<string, unknown>>;
  dataLayer: Log<Record<string, unknown>>;
  reports: Log<ErrorReport>;
  receipts: StandIn['receipts'];
  edits: Edits;
}

export interface ConsoleState {
  flags: readonly Flag[];
  failure: Failure;
  streams: number;
  events: LogEntry<Record<string, unknown>>[];
  dataLayer: LogEntry<Record<string, unknown>>[];
  reports: LogEntry<ErrorReport>[];
  receipts: LogEntry<Record<string, unknown>>[];
  edits: Edits;
}

async function readChoice<Value>(c: Context, name: string, choices: readonly Value[]): Promise<Value> {
  const value = (await readObject(c))[name] as Value;
  const names = choices.map((choice) => JSON.stringify(choice)).join(', ');
  return choices.includes(value) ? value : refuse(400, { [name]: [`Choose one of ${names}.`] });
}

/** The controls behind /console/, for tests too. Each one answers with the new state. */
export function consoleRoutes({ flags, events, dataLayer, reports, receipts, edits }: Watched): Hono {
  const state = (): ConsoleState => ({
    flags: flags.flags,
    failure: flags.failure,
    streams: countStreams(flags),
    events: events.entries(),
    dataLayer: dataLayer.entries(),
    reports: reports.entries(),
    receipts: receipts.map((receipt, id) => ({ id, receivedAt: receipt.decidedAt, data: { ...receipt } })),
    edits,
  });

  return new Hono()
    .get('/state', (c) => c.json(state()))
    .post('/flags/:key', async (c) => {
      const flag = flags.flags.find(({ key }) => key === c.req.param('key'));
      if (!flag) refuse(404, `The flags are ${flags.flags.map(({ key }) => key).join(', ')}.`);
      flags.setFlag(flag, await readChoice(c, 'value', flag.variations));
      return c.json(state());
    })
    .post('/content', async (c) => {
      publish(edits, await readObject(c));
      return c.json(state());
    })
    .post('/data-layer', async (c) => {
      dataLayer.add(await readObject(c));
      return c.json(state());
    })
    .post('/failure', async (c) => {
      flags.setFailure(await readChoice(c, 'mode', FAILURES));
      return c.json(state());
    })
    .post('/drop-streams', (c) => {
      flags.disconnect();
      return c.json(state());
    })
    .post('/clear', (c) => {
      for (const record of [events, dataLayer, reports]) record.clear();
      receipts.length = 0;
      return c.json(state());
    });
}
