import { FLAG_ID, SHARED_FLAG_ID } from '../../core/consent/flag-id.js';
import { flagContext } from '../../core/flags/context.js';
import type { FlagValues } from '../../core/flags/state.js';
import { isRecord } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';
import { toBase64 } from '../digest.js';
import { callUpstream, type UpstreamOptions } from '../upstream.js';
import { originOf, type Visit } from '../visit.js';

const SERVICE = 'https://app.launchdarkly.com';

/** The handler asks for the maintenance flag, and the page for all of them: one call serves both. */
const asked = new WeakMap<Request, { url: string; reply: Promise<unknown> }>();

function evaluationUrl({ store, config, consent, cookies, auth }: Shell): string | undefined {
  const { clientId, baseUrl = SERVICE, context } = store.get(config).flags ?? {};
  if (!clientId) return undefined;
  const id = store.get(consent.groups).C0002 ? store.get(cookies.text('flag_id')) : undefined;
  const key = id && FLAG_ID.test(id) ? id : SHARED_FLAG_ID;
  const json = JSON.stringify(flagContext(key, store.get(auth.user), context));
  const encoded = toBase64(new TextEncoder().encode(json)).replaceAll('+', '-').replaceAll('/', '_');
  return `${baseUrl}/sdk/evalx/${encodeURIComponent(clientId)}/contexts/${encoded.replace(/=+$/, '')}`;
}

export async function fetchFlags(visit: Visit, options: UpstreamOptions): Promise<FlagValues | undefined> {
  const { shell, request } = originOf(visit);
  const url = evaluationUrl(shell);
  if (!url) return undefined;
  if (asked.get(request)?.url !== url) asked.set(request, { url, reply: callUpstream(url, {}, options) });
  const reply = await asked.get(request)?.reply;
  if (!isRecord(reply)) return undefined;
  const flags = Object.entries(reply);
  if (!flags.every((entry): entry is [string, FlagValues] => isRecord(entry[1]))) return undefined;
  return Object.fromEntries(
    flags.filter(([, flag]) => !flag.deleted).map(([key, flag]) => [key, flag.value]),
  );
}
