import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import { refuse } from '../http.js';
import type { Flag, FlagService } from './service.js';

const MAX_STREAMS = 500;
const HEARTBEAT_MS = 60_000;

type Message = [event: string, data: object];

export const countStreams = ({ signals }: FlagService): number => signals.listenerCount('change');

/** Sends a first message, then one for each change of a flag, until either side hangs up. */
export function streamFlags(
  c: Context,
  service: FlagService,
  first: Message,
  onChange: (flag: Flag) => Message,
): Response {
  if (countStreams(service) >= MAX_STREAMS) refuse(503, 'Too many streams are open.');
  // Hono answers HEAD by dropping the body unread, which would leave the stream open for good.
  if (c.req.method === 'HEAD') refuse(405, 'Open a stream with GET.');

  return streamSSE(c, async (stream) => {
    const send = ([event, data]: Message): void =>
      void stream.writeSSE({ event, data: JSON.stringify(data) });
    const sendChange = (flag: Flag): void => send(onChange(flag));
    const heartbeat = setInterval(() => void stream.write(':\n\n'), HEARTBEAT_MS).unref();
    send(first);

    await new Promise<void>((resolve) => {
      const end = (): void => {
        clearInterval(heartbeat);
        service.signals.off('change', sendChange).off('disconnect', end);
        resolve();
      };
      service.signals.on('change', sendChange).on('disconnect', end);
      stream.onAbort(end);
    });
  });
}
