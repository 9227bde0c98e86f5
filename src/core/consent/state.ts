import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import { type Consent, consentWhere } from '../config/consent.js';
import { YEAR } from '../cookies/lifetimes.js';
import type { Foundation } from '../foundation/index.js';
import { recordAtom } from '../lib/store.js';
import { parseConsentCookie, writeConsentCookie } from './cookie.js';

export interface ConsentState {
  groups: Atom<Consent>;
  decided: Atom<boolean>;
  /** Changes with the groups and with a first decision, even one that grants nothing. */
  choice: Atom<{ consent: Consent; decided: boolean }>;
  /** Whether the page placed a `bh-consent`. Otherwise the shell follows another tool. */
  owned: PrimitiveAtom<boolean>;
  /** What the other tool last told us, which outranks the cookie. */
  followed: PrimitiveAtom<Consent | null>;
  /** Shows the box again, for a visitor who wants the panel where it cannot load. */
  askAgain: PrimitiveAtom<boolean>;
  boxShown: Atom<boolean>;
  /** The page's real OneTrust shows its banner, or is about to. */
  otherBannerOpen: PrimitiveAtom<boolean>;
  /** The visitor is being asked, by our box or by OneTrust's banner. */
  asking: Atom<boolean>;
  /** Stores a choice. Only a switch in the panel can overrule Global Privacy Control. */
  choose(consent: Consent, bySwitch?: boolean): void;
}

export function createConsent({ env, store, config, cookies, setCookies }: Foundation): ConsentState {
  const owned = atom(false);
  const askAgain = atom(false);
  const followed = atom<Consent | null>(null);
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
    return consentWhere((group) => granted && granted[group] && !(signalled && group === 'C0004'));
  });
  const boxShown = atom((get) => get(owned) && (get(askAgain) || !get(decided)));
  const otherBannerOpen = atom(false);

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
    choose(wanted, bySwitch) {
      const signalled = env.globalPrivacyControl;
      const consent = {
        ...wanted,
        C0004: wanted.C0004 && (!signalled || !!bySwitch || store.get(groups).C0004),
      };
      const revision = store.get(config).consent?.revision;
      setCookies(
        [
          'OptanonConsent',
          writeConsentCookie(store.get(cookie), consent, revision, signalled && consent.C0004),
          YEAR,
        ],
        ['OptanonAlertBoxClosed', new Date().toISOString(), YEAR],
      );
      store.set(followed, null);
      store.set(askAgain, false);
    },
  };
}

export interface WithConsent {
  consent: ConsentState;
}
