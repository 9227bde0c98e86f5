import { DAY, YEAR } from '../cookies/lifetimes.js';
import type { Foundation } from '../foundation/index.js';
import { endpointUrl } from '../http/urls.js';
import { randomHex } from '../lib/random.lazy.js';
import { watch } from '../lib/store.js';
import { attempt, toJson } from '../lib/values.js';
import { type Receipt, RECEIPT_KEY } from './receipt.js';
import type { WithConsent } from './state.js';
import { keysOf } from './storage.lazy.js';

const KEPT_FOR = 30 * DAY * 1000;
const TIMEOUT = 10_000;
const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 60_000;
/** These refuse the receipt itself, so sending it again cannot help. */
const REFUSALS = [400, 409, 413, 422];

/** A version 4 UUID, as OneTrust's ids are. */
const newId = (): string =>
  [randomHex(4), randomHex(2), `4${randomHex(2).slice(1)}`, `a${randomHex(2).slice(1)}`, randomHex(6)].join(
    '-',
  );

function consentId({ store, cookies, setCookies }: Foundation, fresh: string): string {
  cookies.sync();
  const cookie = store.get(cookies.raw('OptanonConsent'));
  const fields = new URLSearchParams(cookie);
  const known = fields.get('consentId');
  if (known) return known;
  fields.set('consentId', fresh);
  if (cookie) setCookies(['OptanonConsent', fields.toString(), YEAR]);
  return fresh;
}

/** Resolves to whether the receipt is done with. */
async function post(shell: Foundation, receipt: Receipt): Promise<boolean> {
  const { env, store, page } = shell;
  const request = new Request(endpointUrl(shell, 'consent'), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: toJson(receipt),
    credentials: store.get(page.site).own ? 'same-origin' : 'omit',
    keepalive: true,
    // A redirect would turn the POST into a GET, whose 200 would pass for a delivery.
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT),
  });
  const response = await env.fetch(request).catch(() => undefined);
  if (!response) return false;
  if (!response.ok) env.warn(`endpoints.consent answered a receipt with ${response.status}.`);
  return response.ok || REFUSALS.includes(response.status);
}

/** Delivers this page's decisions, and those that earlier pages could not. Each stays stored until it is. */
export function sendReceipts(shell: Foundation & WithConsent): void {
  const { env, store, config, consent } = shell;
  const fresh = newId();
  const taken = new Set<string>();
  const forget = (key: string): void => attempt(() => localStorage.removeItem(key));

  const pause = (milliseconds: number): Promise<unknown> =>
    new Promise((resolve) => {
      setTimeout(resolve, milliseconds);
      addEventListener('online', resolve, { once: true, signal: AbortSignal.timeout(milliseconds) });
    });

  async function deliver(key: string, decision: Receipt): Promise<void> {
    if (taken.has(key)) return;
    taken.add(key);
    const receipt = { consentId: decision.consentId ?? consentId(shell, fresh), ...decision };
    attempt(() => localStorage.setItem(key, toJson(receipt)));
    for (let wait = FIRST_PAUSE; !env.signal.aborted && store.get(config).endpoints?.consent; wait *= 2) {
      if (await post(shell, receipt)) return forget(key);
      await pause(Math.min(wait, LONGEST_PAUSE));
    }
  }

  for (const key of keysOf(() => localStorage).filter((key) => key.startsWith(RECEIPT_KEY))) {
    const stored = attempt(() => JSON.parse(localStorage.getItem(key) ?? '') as Receipt | null);
    if (stored && Date.now() - Date.parse(stored.decidedAt) < KEPT_FOR) void deliver(key, stored);
    else forget(key);
  }
  watch(
    store,
    consent.decisions,
    (decisions) => {
      if (!store.get(config).endpoints?.consent) return;
      for (const [key, decision] of Object.entries(decisions)) void deliver(key, decision);
    },
    env.signal,
  );
}
