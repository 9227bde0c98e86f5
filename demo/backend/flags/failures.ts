import { once } from 'node:events';
import type { Context, MiddlewareHandler } from 'hono';
import { refuse } from '../http.js';
import type { Failure, FlagService } from './service.js';

type Answer = (c: Context, service: FlagService) => Response | Promise<Response>;

export const unknownEnvironment = (): never => refuse(404, 'No environment has this id.');

const ANSWERS: Record<Exclude<Failure, 'none'>, Answer> = {
  'not-found': unknownEnvironment,
  'wrong-content-type': (c) => c.html('<!doctype html><title>A page in place of flags</title>'),
  async silence(c, { signals }) {
    // It rejects when the caller gives up, and then nobody reads the answer.
    await once(signals, 'disconnect', { signal: c.req.raw.signal }).catch(() => undefined);
    return refuse(503, 'The flag service was silent.');
  },
};

/** Answers in the route's place while the console has the service failing. */
export const simulateFailure =
  (service: FlagService): MiddlewareHandler =>
  async (c, next) =>
    service.failure === 'none' ? next() : ANSWERS[service.failure](c, service);
