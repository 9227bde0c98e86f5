import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import {
  type ConsentByGroup,
  consentWhere,
  groupIdsOf,
  secondsToKeep,
  servicesOf,
} from '../config/consent.js';
import type { CookieWrite, Foundation } from '../foundation/index.js';
import { recordAtom } from '../lib/store.js';
import { attempt, toJson } from '../lib/values.js';
import { parseConsentCookie, type Switches, writeConsentCookie } from './cookie.js';
import { decide, type ConsentRequest } from './decide.js';
import {
  type ConsentReading,
  grantedGroups,
  isServiceGranted,
  readConsent,
  REFUSALS_KEY,
} from './reading.js';
import { type Decision, type DecisionSource, RECEIPT_KEY } from './receipt.js';
import { type ConsentRegion, createConsentRegion } from './region.js';

/** What the background chunk adds to the steps of a decision, which `applyConsent` runs. */
export interface LaterSteps {
  deleteRefused(): void;
  publishGroups(): void;
  /** Where inline scripts have to run, the result settles once they have. */
  releaseGated(): Promise<unknown> | undefined;
  signalOneTrust(scriptsRun: Promise<unknown> | undefined): void;
  sendReceipts(): void;
}

export interface ConsentState extends ConsentRegion {
  /** The four groups' ids, and those that the config adds. */
  ids: Atom<string[]>;
  /** The group of each service. */
  services: Atom<Map<string, string>>;
  reading: Atom<ConsentReading>;
  /** Whether each group and service is granted. */
  groups: Atom<ConsentByGroup>;
  /** Whether the visitor has made a choice about the groups. */
  decided: Atom<boolean>;
  /** Changes whenever `applyConsent` has work. What is derived from it hears of a change only after that. */
  status: Atom<{ granted: ConsentByGroup }>;
  laterSteps: PrimitiveAtom<LaterSteps | null>;
  /** Whether the page placed a `bh-consent`. Otherwise the shell follows another tool. */
  owned: PrimitiveAtom<boolean>;
  /** What the other tool last told us, which outranks the cookie. */
  followed: PrimitiveAtom<Switches | null>;
  /** The groups that no decision covers, which follow the model. */
  open: Atom<string[]>;
  /** What is granted is not yet known, since it hangs on the region. */
  waiting: Atom<boolean>;
  /** The box was closed with no decision, for this page. */
  dismissed: PrimitiveAtom<boolean>;
  /** Shows the box again, for a visitor who wants the panel where it cannot load. */
  askAgain: PrimitiveAtom<boolean>;
  boxShown: Atom<boolean>;
  /** The page's real OneTrust shows its banner, or is about to. */
  otherBannerOpen: PrimitiveAtom<boolean>;
  /** The visitor is being asked, or may be about to be, by our box or by OneTrust's banner. */
  asking: Atom<boolean>;
  decisions: Atom<Decision[]>;
  /** Stores a decision on the groups and services that it names. `switched` lists those that the visitor switched on. */
  choose(wanted: Switches, source: DecisionSource, switched?: string[]): void;
  /** Grants every group that we offer, or refuses those and any other in the cookie. */
  chooseAll(granted: boolean, source: DecisionSource, switched?: string[]): void;
}

export function createConsent({ env, store, config, cookies, page, setCookies }: Foundation): ConsentState {
  const place = createConsentRegion(config);
  const owned = atom(false);
  const askAgain = atom(false);
  const followed = atom<Switches | null>(null);
  const decisions = atom<Decision[]>([]);
  const laterSteps = atom<LaterSteps | null>(null);
  const ids = atom((get) => groupIdsOf(get(config).consent));
  const services = atom((get) => servicesOf(get(config).consent));
  const cookie = cookies.raw('OptanonConsent');
  const closedAt = cookies.text('OptanonAlertBoxClosed');
  const evidence = atom((get) => ({
    cookie: get(cookie),
    closedAt: get(closedAt),
    // They matter only against a region's default, and a page's first read of storage blocks it.
    refusals: get(place.hasRegions) ? attempt(() => env.storage().getItem(REFUSALS_KEY)) : undefined,
    globalPrivacyControl: env.globalPrivacyControl,
    now: env.now,
  }));
  const reading = atom((get) => readConsent(get(evidence), get(config).consent));
  const decided = atom((get) => get(reading).decided);
  const dismissed = atom(false);
  const { region, isLocated, locating, model, isSurelyOptIn } = place;
  const open = atom((get) => get(ids).filter((id) => id !== 'C0001' && get(reading).isOpen(id)));
  const waiting = atom((get) => get(owned) && get(locating) && (!get(decided) || get(open).length > 0));
  const groups = recordAtom((get) => {
    const stored = get(reading);
    const told = get(owned) ? null : get(followed);
    // Another tool's defaults count only where that tool does the asking.
    const switches = told ?? (stored.decided || !get(owned) ? stored.groups : undefined);
    const granted = grantedGroups(switches, stored, get(owned) && get(model) !== 'opt-in', get(ids));
    for (const service of get(services))
      granted[service[0]] = isServiceGranted(service, granted, stored, told?.[service[0]]);
    return granted;
  });
  // Groups that were left to a laxer region's default have yet to be asked about.
  const isDue = atom((get) =>
    get(decided) ? get(isSurelyOptIn) && get(open).length > 0 : !get(dismissed) && get(model) !== 'opt-out',
  );
  const boxShown = atom((get) => get(owned) && (get(askAgain) || (get(isDue) && !get(locating))));
  const otherBannerOpen = atom(false);

  const status = recordAtom((get) => ({
    granted: get(groups),
    decided: get(decided),
    owned: get(owned),
    waiting: get(waiting),
    isLocated: get(isLocated),
    decisions: get(decisions),
    receiptsUrl: get(config).endpoints?.consent,
    laterSteps: get(laterSteps),
  }));

  /** One change, so that no listener sees half of a decision. */
  const commit = atom(null, (get, set, decision: Decision, writes: CookieWrite[]) => {
    set(decisions, [...get(decisions), decision]);
    if (decision.isOnGroups) {
      set(followed, null);
      set(askAgain, false);
    }
    setCookies(...writes);
  });

  function storeDecision(request: ConsentRequest, source: DecisionSource, action: Decision['action']): void {
    // What the request leaves out stays as it is now, which another tab may have changed.
    cookies.sync();
    const { consent: settings, endpoints } = store.get(config);
    const hasDefault = store.get(owned) && store.get(place.hasRegions) && !store.get(isSurelyOptIn);
    const time = Date.now();
    const { choice, standing } = decide(request, {
      granted: store.get(groups),
      reading: store.get(reading),
      services: store.get(services),
      mayStayOpen: hasDefault ? store.get(open) : [],
      revision: settings?.revision,
      globalPrivacyControl: env.globalPrivacyControl,
      time,
    });
    const { brand, locale } = store.get(page.site);
    const key = RECEIPT_KEY + Math.random();
    const receipt = {
      groups: standing,
      revision: settings?.revision ?? null,
      decidedAt: new Date(time).toISOString(),
      brand: brand.id,
      locale,
      source,
      region: store.get(region),
    };
    // Stored first, and by the loader: the page may be left before the chunk that sends it has come.
    if (endpoints?.consent) attempt(() => env.storage().setItem(key, toJson(receipt)));
    // Read again, since another tab may have added a group or the receipts' id.
    const written = writeConsentCookie(cookies.latest('OptanonConsent'), choice);
    const writes: CookieWrite[] = [['OptanonConsent', written, secondsToKeep(settings)]];
    if (choice.groups) writes.push(['OptanonAlertBoxClosed', receipt.decidedAt, secondsToKeep(settings)]);
    store.set(commit, { key, receipt, isOnGroups: !!choice.groups, action }, writes);
  }

  return {
    ...place,
    ids,
    services,
    reading,
    groups,
    decided,
    status,
    laterSteps,
    owned,
    followed,
    open,
    waiting,
    dismissed,
    askAgain,
    boxShown,
    otherBannerOpen,
    asking: atom((get) => get(boxShown) || get(otherBannerOpen) || (get(waiting) && !get(decided))),
    decisions,
    choose(wanted, source, switched) {
      if (Object.keys(wanted).length) storeDecision({ wanted, switched }, source, 'save');
    },
    chooseAll(granted, source, switched) {
      const others = granted ? {} : parseConsentCookie(cookies.latest('OptanonConsent')).groups;
      const wanted = consentWhere(() => granted, [...store.get(ids), ...Object.keys(others ?? {})]);
      storeDecision({ wanted, switched }, source, granted ? 'accept_all' : 'reject_all');
    },
  };
}

export interface WithConsent {
  consent: ConsentState;
}
