import type { FlagsConfig } from '../../core/config/flags.js';
import type { FlagContext } from '../../core/flags/context.js';
import type { FlagDetails, FlagValues } from '../../core/flags/state.js';
import { isRecord } from '../../core/lib/values.js';
import { toBase64 } from '../digest.js';
import { callUpstream, jsonPost, type UpstreamOptions } from '../upstream.js';

const SERVICE = 'https://app.launchdarkly.com';

export interface Evaluation {
  values: FlagValues;
  details: FlagDetails['byKey'];
}

const toBase64Url = (text: string): string =>
  toBase64(new TextEncoder().encode(text)).replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');

function readEvaluation(reply: unknown): Evaluation | undefined {
  if (!isRecord(reply)) return undefined;
  const entries = Object.entries(reply);
  if (!entries.every((entry): entry is [string, Record<string, unknown>] => isRecord(entry[1])))
    return undefined;
  const flags = entries
    .filter(([, flag]) => !flag.deleted)
    .map(([key, { value, ...rest }]) => ({ key, value, rest }));
  return {
    values: Object.fromEntries(flags.map(({ key, value }) => [key, value])),
    details: Object.fromEntries(flags.map(({ key, rest }) => [key, rest])),
  };
}

/** Makes the call that LaunchDarkly's browser SDK would. */
export async function evaluate(
  { clientId = '', baseUrl = SERVICE, useReport, withReasons, hash }: FlagsConfig,
  context: FlagContext,
  options: UpstreamOptions,
): Promise<Evaluation | undefined> {
  const path = useReport ? 'context' : `contexts/${toBase64Url(JSON.stringify(context))}`;
  const url = new URL(`${baseUrl}/sdk/evalx/${encodeURIComponent(clientId)}/${path}`);
  if (hash) url.searchParams.set('h', hash);
  if (withReasons) url.searchParams.set('withReasons', 'true');
  const init = useReport ? { ...jsonPost(context), method: 'REPORT' } : {};
  return readEvaluation(await callUpstream(url.href, init, options));
}
