import { isRecord, parseJson, refuse } from '../http.js';

const NEWLINE = 10;

function parseObject(bytes: Buffer, what: string): Record<string, unknown> {
  const value = parseJson(bytes.toString(), what);
  return isRecord(value) ? value : refuse(400, `${what} must be a JSON object.`);
}

/** The error events of a Sentry envelope: a header line, then a header line and a payload for each item. */
export function eventsInEnvelope(envelope: Buffer): Record<string, unknown>[] {
  let rest = envelope;
  // An item that gives its length may hold newlines; any other ends at the next one.
  const take = (length = rest.indexOf(NEWLINE)): Buffer => {
    const taken = length < 0 ? rest : rest.subarray(0, length);
    rest = rest.subarray(taken.length + 1);
    return taken;
  };

  parseObject(take(), 'The envelope header');
  const events = [];
  while (rest.length > 0) {
    const { type, length } = parseObject(take(), 'An item header');
    const payload = take(typeof length === 'number' ? length : undefined);
    if (type === 'event') events.push(parseObject(payload, 'An event'));
  }
  return events;
}
