// The browser and the server judge a content file alike.
import { CONTENT_KEYS } from '../config/content.js';
import { readLimited, TOO_LARGE } from '../lib/body.lazy.js';
import { parseJsonFile } from '../lib/json.lazy.js';
import { withoutQuery } from '../lib/urls.js';
import { isRecord } from '../lib/values.js';
import type { Warn } from '../lib/warn.js';

export const ASK_EVERY_MS = 60_000;
export const DOWNLOAD_TIMEOUT = 10_000;

/** Throws a SyntaxError that says why a reply is no content file. */
async function readContent(response: Response): Promise<object> {
  if (!response.ok) {
    void response.body?.cancel();
    throw new SyntaxError(`it answered ${response.status}`);
  }
  const bytes = await readLimited(response);
  if (!bytes) throw new SyntaxError(TOO_LARGE);
  const json = parseJsonFile(bytes);
  if (!isRecord(json)) throw new SyntaxError('it is not a JSON object');
  // An API's error, sent with a 200, would otherwise take every menu away.
  const keys = Object.keys(json);
  if (keys.length && !keys.some((key) => CONTENT_KEYS.includes(key)))
    throw new SyntaxError(`it has none of the keys ${CONTENT_KEYS.join(', ')}`);
  return json;
}

const reasonOf = (failure: unknown): string =>
  failure instanceof SyntaxError
    ? failure.message
    : 'it failed on the network, timed out, or lacks the header Access-Control-Allow-Origin';

/** The file's JSON, or undefined after one warning that names the cause. */
export async function downloadContent(
  url: string,
  send: (url: string, init: RequestInit) => Response | Promise<Response>,
  warn: Warn,
): Promise<object | undefined> {
  try {
    return await readContent(await send(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT) }));
  } catch (failure) {
    warn(
      `Ignored the content at ${withoutQuery(url)}, since ${reasonOf(failure)}. The last good copy stays.`,
    );
    return undefined;
  }
}
