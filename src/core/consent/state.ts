import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import { CONSENT_GROUPS, type ConsentByGroup, consentWhere } from '../config/consent.js';
import { YEAR } from '../cookies/lifetimes.js';
import type { Foundation } from '../foundation/index.js';
import { recordAtom } from '../lib/store.js';
import { attempt, toJson } from '../lib/values.js';
import { parseConsentCookie, writeConsentCookie } from './cookie.js';
import { type Receipt, RECEIPT_KEY } from './receipt.js';

/** Whether each group is wanted. One that is left out is not. */
export type Switches = Partial<Record<string, boolean>>;

export interface ConsentState {
  /** The four groups' ids, and those that the config adds. */
  ids: Atom<string[]>;
  groups: Atom<ConsentByGroup>;
  decided: Atom<boolean>;
  /** Changes with the groups and with a first decision, even one that grants nothing. */
  choice: Atom<{ consent: ConsentByGroup; decided: boolean }>;
  /** Whether the page placed a `bh-consent`. Otherwise the shell follows another tool. */
  owned: PrimitiveAtom<boolean>;
  /** What the other tool last told us, which outranks the cookie. */
  followed: PrimitiveAtom<Switches | null>;
  /** Shows the box again, for a visitor who wants the panel where it cannot load. */
  askAgain: PrimitiveAtom<boolean>;
  boxShown: Atom<boolean>;
  /** The page's real OneTrust shows its banner, or is about to. */
  otherBannerOpen: PrimitiveAtom<boolean>;
  /** The visitor is being asked, by our box or by OneTrust's banner. */
  asking: Atom<boolean>;
  /** The decisions made on this page, each under its key in storage. */
  decisions: Atom<Record<string, Receipt>>;
  /** Stores a choice. Only a switch for that very group can overrule Global Privacy Control. */
  choose(wanted: Switches, bySwitch?: boolean): void;
  /** Grants every group that we offer, or refuses those and any other in the cookie. */
  chooseAll(granted: boolean, bySwitch?: boolean): void;
}

export function createConsent({ env, store, config, cookies, page, setCookies }: Foundation): ConsentState {
  const owned = atom(false);
  const askAgain = atom(false);
  const followed = atom<Switches | null>(null);
  const decisions = atom<Record<string, Receipt>>({});
  const ids = atom((get) => [
    ...new Set([...CONSENT_GROUPS, ...Object.keys(get(config).consent?.groups ?? {})]),
  ]);
  const cookie = cookies.raw('OptanonConsent');
  const closedAt = cookies.text('OptanonAlertBoxClosed');
  const stored = atom((get) => {
    const parsed = parseConsentCookie(get(cookie));
    const revision = get(config).consent?.revision;
    return revision === undefined || String(revision) === parsed.revision ? parsed : undefined;
  });
  const decided = atom((get) => !!get(stored)?.groups && Date.parse(get(closedAt) ?? '') > 0);
  const groups = recordAtom((get) => {
    const current = get(stored);
    const granted = get(owned) ? get(decided) && current?.groups : (get(followed) ?? current?.groups);
    const signalled = env.globalPrivacyControl && !current?.overridesPrivacySignal;
    return consentWhere((group) => granted && granted[group] && !(signalled && group === 'C0004'), get(ids));
  });
  const boxShown = atom((get) => get(owned) && (get(askAgain) || !get(decided)));
  const otherBannerOpen = atom(false);

  function choose(wanted: Switches, bySwitch?: boolean): void {
    const signalled = env.globalPrivacyControl;
    const mayTarget = !signalled || bySwitch || store.get(groups).C0004;
    const consent = consentWhere(
      (group) => wanted[group] && (mayTarget || group !== 'C0004'),
      Object.keys({ ...store.get(groups), ...wanted }),
    );
    const settings = store.get(config);
    const revision = settings.consent?.revision;
    const { brand, locale } = store.get(page.site);
    const decidedAt = new Date().toISOString();
    const receipt = { groups: consent, revision: revision ?? null, decidedAt, brand: brand.id, locale };
    const key = RECEIPT_KEY + Math.random();
    // Stored first, and by the loader: the page may be left before the chunk that sends it has come.
    if (settings.endpoints?.consent) attempt(() => env.storage().setItem(key, toJson(receipt)));
    setCookies(
      [
        'OptanonConsent',
        writeConsentCookie(store.get(cookie), consent, revision, signalled && consent.C0004),
        YEAR,
      ],
      ['OptanonAlertBoxClosed', decidedAt, YEAR],
    );
    store.set(followed, null);
    store.set(askAgain, false);
    store.set(decisions, { ...store.get(decisions), [key]: receipt });
  }

  return {
    groups,
    decided,
    owned,
    followed,
    askAgain,
    choice: recordAtom((get) => ({ consent: get(groups), decided: get(decided) })),
    boxShown,
    otherBannerOpen,
    asking: atom((get) => get(boxShown) || get(otherBannerOpen)),
    ids,
    decisions,
    choose,
    chooseAll(granted, bySwitch) {
      const others = granted ? {} : parseConsentCookie(store.get(cookie)).groups;
      choose(
        consentWhere(() => granted, Object.keys({ ...store.get(groups), ...others })),
        bySwitch,
      );
    },
  };
}

export interface WithConsent {
  consent: ConsentState;
}
