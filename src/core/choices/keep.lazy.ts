import type { WithConsent } from '../consent/state.js';
import { cookieName } from '../cookies/state.js';
import type { WithCurrency } from '../currency/state.js';
import type { Foundation } from '../foundation/index.js';
import type { Http } from '../http/client.lazy.js';
import { callHandler, CHOICE_COOKIES, CHOICES_KEY, handlerOf } from '../http/handler.lazy.js';
import { recordAtom, watch } from '../lib/store.js';
import { attempt, fingerprint } from '../lib/values.js';

type Choices = Record<string, string | undefined>;

const printOf = ([name, value]: [string, string | undefined]): string => String(fingerprint(name + value));

/** Has the handler set each choice's cookie again, since Safari deletes those that a script wrote after a week. */
export function keepChoices(shell: Foundation & WithConsent & WithCurrency, http: Http): void {
  const { env, store, config, cookies, page, consent, currency } = shell;
  const choices = recordAtom((get): Choices => {
    // Another consent tool rewrites its cookie at every page, and a region's currency is nobody's choice.
    const isOurs = get(consent.owned) || get(consent.decisions).length > 0;
    const { decided, services } = get(consent.reading);
    const isChosen = (name: string): unknown =>
      name.startsWith('Optanon')
        ? isOurs && (decided || services.length)
        : name !== 'currencyConfig' || get(currency.selected);
    const stored = (name: (typeof CHOICE_COOKIES)[number]): string | undefined =>
      get(cookies.all).get(cookieName(get(config), name));
    return Object.fromEntries(CHOICE_COOKIES.filter(isChosen).map((name) => [name, stored(name)]));
  });
  let sending: AbortController | undefined;

  async function send(): Promise<void> {
    cookies.sync();
    sending?.abort();
    const all = Object.entries(store.get(choices)).filter(([, value]) => value);
    const sent = attempt(() => env.storage().getItem(CHOICES_KEY))?.split(' ') ?? [];
    const unsent = all.filter((choice) => !sent.includes(printOf(choice)));
    // The consent's two cookies go together, since one dates the other.
    const hasConsent = unsent.some(([name]) => name.startsWith('Optanon'));
    const due = all.filter(
      (choice) => unsent.includes(choice) || (hasConsent && choice[0].startsWith('Optanon')),
    );
    const remember = (kept: typeof all): void =>
      attempt(() => env.storage().setItem(CHOICES_KEY, kept.map(printOf).join(' ')));
    if (!due.length || !handlerOf(shell)) return;
    // A choice that is changed and changed back has been written by a script again.
    remember(all.filter((choice) => !due.includes(choice)));
    const { signal } = (sending = new AbortController());
    const domain = page.cookieDomain(store.get(config), store.get(page.address).hostname);
    await callHandler(shell, http, 'choices', {
      json: { cookies: Object.fromEntries(due), domain },
      signal,
    }).then(
      () => remember(all),
      // The next page tries again.
      () => undefined,
    );
  }

  watch(store, choices, send, env.signal);
  // A late reply must not undo a choice that the visitor has since made in another tab, or on the next page.
  for (const type of ['blur', 'pagehide'])
    addEventListener(type, () => sending?.abort(), { signal: env.signal });
  addEventListener('focus', send, { signal: env.signal });
}
