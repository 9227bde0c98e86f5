import { boot, Intercom, shutdown, update } from '@intercom/messenger-js-sdk';
import type { ChatConfig } from '../config/integrations.js';
import type { Env } from '../env/env.js';
import type { Customer } from '../lib/customer.js';
import type { ChatProvider } from './provider.js';

/** The package turns a region into its address only for the first start, and exports no table of them. */
const API_BASES = {
  us: 'https://api-iam.intercom.io',
  eu: 'https://api-iam.eu.intercom.io',
  ap: 'https://api-iam.au.intercom.io',
};

const nonEmptyText = (value: unknown): string | undefined =>
  typeof value === 'string' && value ? value : undefined;

/** Intercom names a language without its region, but for Chinese and Brazilian Portuguese. */
function languageOf(tag: string): string {
  const { language, script, region } = new Intl.Locale(tag).maximize();
  if (language === 'zh') return script === 'Hant' ? 'zh-TW' : 'zh-CN';
  return language === 'pt' && region === 'BR' ? 'pt-BR' : language;
}

/** Who the customer is, with the backend's proof. Without that anyone could pose as them, so they go unnamed. */
function identityOf(user: Customer): Record<string, string | undefined> | undefined {
  const [jwt, hash] = [nonEmptyText(user.intercom_user_jwt), nonEmptyText(user.user_hash)];
  if (!jwt && !hash) return undefined;
  return {
    user_id: String(user.customerId),
    email: nonEmptyText(user.email),
    name: nonEmptyText([user.firstName, user.lastName].filter(nonEmptyText).join(' ')),
    // The JWT is the hash's successor, so it wins.
    ...(jwt ? { intercom_user_jwt: jwt } : { user_hash: hash }),
  };
}

/** Intercom takes 20 updates in 30 minutes. This pace makes 16 at most, and leaves the rest for languages and the page. */
const PACE = { atOnce: 4, interval: 150_000 };

export interface IntercomChat extends ChatProvider {
  /** Tells it of a new route or language. `fetchUser` gives a current JWT, since the first may have run out. */
  update(user: Customer, fetchUser: () => Promise<Customer>): void;
}

export function createIntercom(
  { appId, region }: ChatConfig & { appId: string },
  tag: () => string,
  { warn }: Env,
): IntercomChat {
  let isRunning = false;
  let toldTag = tag();
  /** The time by which the updates so far would have been made at the steady pace. */
  let spentUntil = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const settingsFor = (user: Customer | undefined): Parameters<typeof boot>[0] => ({
    app_id: appId,
    language_override: languageOf((toldTag = tag())),
    ...(user && identityOf(user)),
  });

  async function send(user: Customer, fetchUser: () => Promise<Customer>): Promise<void> {
    spentUntil = Math.max(spentUntil, Date.now()) + PACE.interval;
    const latest = user.intercom_user_jwt ? await fetchUser().catch(() => undefined) : user;
    // Intercom passes over an update in which nothing has changed.
    if (isRunning) update({ ...settingsFor(latest), last_request_at: Math.floor(Date.now() / 1000) });
  }

  return {
    start(user) {
      isRunning = true;
      if (!identityOf(user))
        warn(
          'The chat does not know the customer, since the user call gave no "intercom_user_jwt" or "user_hash".',
        );
      // The package loads its widget once only; after a shutdown it has to be booted.
      if ('Intercom' in window) boot({ ...settingsFor(user), api_base: API_BASES[region ?? 'us'] });
      else Intercom({ ...settingsFor(user), region });
    },
    update(user, fetchUser) {
      clearTimeout(timer);
      const wait = tag() === toldTag ? spentUntil - (PACE.atOnce - 1) * PACE.interval - Date.now() : 0;
      timer = setTimeout(() => send(user, fetchUser), Math.max(0, wait));
    },
    stop() {
      isRunning = false;
      clearTimeout(timer);
      shutdown();
    },
  };
}
