// The browser and the server judge a content file alike.
import { CONTENT_KEYS } from '../config/content.js';
import { isDeeperThan, MAX_DEPTH } from '../config/index.js';
import { parseJson, readLimited, TOO_LARGE } from '../lib/json.lazy.js';
import { withoutQuery } from '../lib/urls.js';
import { attempt, isRecord } from '../lib/values.js';
import type { Warn } from '../lib/warn.js';

export const ASK_EVERY_MS = 60_000;
export const DOWNLOAD_TIMEOUT = 10_000;

/** Throws the reason why a reply is no content file. */
async function readContent(response: Response): Promise<object> {
  if (!response.ok) {
    void response.body?.cancel();
    throw `it answered ${response.status}`;
  }
  const bytes = await readLimited(response);
  if (!bytes) throw TOO_LARGE;
  const text = attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  if (text === undefined || text.includes('\0')) throw 'it is not in UTF-8';
  if (/^\s*</.test(text)) throw 'it is an HTML page, not JSON';
  const json = parseJson(text);
  if (!isRecord(json)) throw 'it is not a JSON object';
  if (isDeeperThan(MAX_DEPTH, json)) throw `it is nested more than ${MAX_DEPTH} levels deep`;
  // An API's error, sent with a 200, would otherwise take every menu away.
  const keys = Object.keys(json);
  if (keys.length && !keys.some((key) => CONTENT_KEYS.includes(key)))
    throw `it has none of the keys ${CONTENT_KEYS.join(', ')}`;
  return json;
}

function reasonOf(failure: unknown): string {
  if (typeof failure === 'string') return failure;
  return failure instanceof SyntaxError
    ? `it is not valid JSON (${failure.message})`
    : 'it failed on the network, timed out, or lacks the header Access-Control-Allow-Origin';
}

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
