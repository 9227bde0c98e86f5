import { secondsToKeep } from '../config/consent.js';
import { DAY } from '../cookies/header.js';
import type { Foundation } from '../foundation/index.js';
import { readTextUnlessHtml, secondsToWait } from '../http/reply.js';
import { credentialsOf, endpointUrl } from '../http/urls.js';
import { storageKeys, randomHex, sleep } from '../lib/browser.lazy.js';
import { attempt, toJson } from '../lib/values.js';
import { backOff } from '../lib/waiting.js';
import { type Receipt, RECEIPT_KEY } from './receipt.js';
import type { WithConsent } from './state.js';

const KEPT_FOR = 30 * DAY * 1000;
const TIMEOUT = 10_000;
const LONGEST_RETRY_AFTER = DAY;
/** These refuse the receipt itself, so sending it again cannot help. */
const REFUSALS = [400, 409, 413, 422];

/** A version 4 UUID, as OneTrust's ids are. */
const newId = (): string =>
  [randomHex(4), randomHex(2), `4${randomHex(2).slice(1)}`, `a${randomHex(2).slice(1)}`, randomHex(6)].join(
    '-',
  );

function consentId({ store, config, updateCookie }: Foundation, fresh: string): string {
  let id = fresh;
  updateCookie('OptanonConsent', secondsToKeep(store.get(config).consent), (cookie) => {
    const fields = new URLSearchParams(cookie);
    id = fields.get('consentId') || fresh;
    if (!cookie || fields.get('consentId')) return undefined;
    fields.set('consentId', id);
    return fields.toString();
  });
  return id;
}

/** Resolves to whether the receipt is done with, and to the seconds that the server wants to be left alone. */
async function post(shell: Foundation, receipt: Receipt): Promise<{ isDone: boolean; wait?: number }> {
  const { env } = shell;
  const request = new Request(endpointUrl(shell, 'consent'), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: toJson(receipt),
    credentials: credentialsOf(shell),
    keepalive: true,
    // A redirect would turn the POST into a GET, whose 200 would pass for a delivery.
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT),
  });
  const response = await env.fetch(request).catch(() => undefined);
  if (!response) return { isDone: false };
  if (!response.ok) {
    env.warn(`endpoints.consent answered a receipt with ${response.status}.`);
    return { isDone: REFUSALS.includes(response.status), wait: secondsToWait(response) };
  }
  const isDone = await readTextUnlessHtml(response).then(
    () => true,
    () => false,
  );
  if (!isDone)
    env.warn('endpoints.consent answered a receipt with an HTML page, so it is kept and sent again.');
  return { isDone };
}

/** A receipt as it is stored. Later pages keep to the server's `Retry-After` too. */
type Waiting = Receipt & { retryAt?: number };

/** Gives a function that delivers this page's decisions, and those that earlier pages could not. Each stays stored until then. */
export function createReceiptSender(shell: Foundation & WithConsent): () => void {
  const { env, store, config, consent } = shell;
  const fresh = newId();
  const taken = new Set<string>();
  const forget = (key: string): void => attempt(() => localStorage.removeItem(key));

  /** The time before which the server wants no receipt at all. */
  let quietUntil = 0;

  async function deliver(key: string, { retryAt = 0, ...decision }: Waiting): Promise<void> {
    if (taken.has(key)) return;
    taken.add(key);
    const receipt = { consentId: decision.consentId ?? consentId(shell, fresh), ...decision };
    function keep(until: number): void {
      quietUntil = Math.max(quietUntil, Math.min(until, Date.now() + LONGEST_RETRY_AFTER * 1000));
      const stored: Waiting = { ...receipt, retryAt: quietUntil > Date.now() ? quietUntil : undefined };
      attempt(() => localStorage.setItem(key, toJson(stored)));
    }
    keep(Number(retryAt) || 0);
    for (let failures = 0; !env.signal.aborted && store.get(config).endpoints?.consent; failures++) {
      while (quietUntil > Date.now()) await sleep(quietUntil - Date.now());
      const { isDone, wait } = await post(shell, receipt);
      if (isDone) return forget(key);
      if (wait) keep(Date.now() + wait * 1000);
      await backOff(failures);
    }
  }

  function sendStored(): void {
    for (const key of storageKeys(() => localStorage).filter((each) => each.startsWith(RECEIPT_KEY))) {
      const stored = attempt(() => JSON.parse(localStorage.getItem(key) ?? '') as Waiting | null);
      if (stored && Date.now() - Date.parse(stored.decidedAt) < KEPT_FOR) void deliver(key, stored);
      else forget(key);
    }
  }

  let hasStarted = false;
  return () => {
    if (!store.get(config).endpoints?.consent) return;
    // Only once: a receipt that is stored later is another tab's to send.
    if (!hasStarted) sendStored();
    hasStarted = true;
    for (const { key, receipt } of store.get(consent.decisions)) void deliver(key, receipt);
  };
}
