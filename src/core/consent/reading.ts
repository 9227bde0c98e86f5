// The one rule for what a stored choice grants, which the shell, the server and consent-default.js all follow.
import { type ConsentByGroup, type ConsentConfig, consentWhere, secondsToKeep } from '../config/consent.js';
import { parseConsentCookie, type ServiceChoice, type Switches } from './cookie.js';

/** In `localStorage`: the visitor's refusals, for when Safari has deleted the cookies. */
export const REFUSALS_KEY = 'bh-shell:refusals';

/** What the browser holds. */
export interface ConsentEvidence {
  cookie: string | undefined;
  /** `OptanonAlertBoxClosed`, decoded. */
  closedAt: string | undefined;
  refusals: string | null | undefined;
  globalPrivacyControl: boolean;
}

/** What the config asks of a choice. */
export interface Terms extends Pick<ConsentConfig, 'days'> {
  /** The revision that it must have been made under: null for none, undefined for any. */
  revision?: string | number | null;
}

export interface ConsentReading {
  /** The cookie's groups, unless they are of another revision. They are a choice only where `decided`. */
  groups: Switches | undefined;
  decided: boolean;
  /** The groups that the visitor has refused. A refusal outlasts its revision. */
  refused: string[];
  /** The decisions on single services that still hold. */
  services: Map<string, ServiceChoice>;
  /** When the latest decision was made, or 0. */
  time: number;
  /** Whether the visitor has left a group to their region's default. */
  isOpen(group: string): boolean;
  /** Global Privacy Control keeps targeting off. */
  blocksTargeting: boolean;
}

/** The stored refusals are their time, the groups and the services, such as `1767225600000 C0002,C0004 youtube`. */
export function formatRefusals({ refused, services, time }: ConsentReading): string {
  const ids = [refused, [...services.keys()].filter((id) => services.get(id) === '0')];
  return ids.flat().length ? [time, ...ids].join(' ') : '';
}

function parseRefusals(
  text: string | null | undefined,
  isRecent: (time: number) => boolean,
): { time: number; groups: string[]; services: string[] } {
  const [time = '0', groups, services] = isRecent(parseInt(text ?? '')) ? String(text).split(' ') : [];
  const idsIn = (list = ''): string[] => list.match(/[\w-]+/g) ?? [];
  return { time: parseInt(time), groups: idsIn(groups), services: idsIn(services) };
}

export function readConsent(evidence: ConsentEvidence, { revision, days }: Terms = {}): ConsentReading {
  const isCurrent = (under: string | null): boolean =>
    revision === undefined || (revision?.toString() ?? null) === under;
  const isRecent = (time: number): boolean => Date.now() - time < secondsToKeep({ days }) * 1000;
  // Without `days` the cookies' own lifetime counts, which another tool may have set.
  const holds = (time: number): boolean => time > 0 && (!days || isRecent(time));

  const stored = parseConsentCookie(evidence.cookie);
  const kept = parseRefusals(evidence.refusals, isRecent);
  const closedAt = Date.parse(evidence.closedAt ?? '') || 0;
  const hasChosen = holds(closedAt);
  // A later decision on a service keeps the cookie alive, but not the groups in it.
  const hasRunOut = !hasChosen && (closedAt > 0 || stored.servicesAt > 0);
  const groups = isCurrent(stored.revision) && !hasRunOut ? stored.groups : undefined;
  const decided = !!groups && hasChosen;
  const chosen = {
    ...Object.fromEntries(kept.groups.map((id) => [id, false])),
    ...(hasChosen && stored.groups),
  };

  // A tool that does not know the services leaves them in the cookie, even at "Reject all".
  const grantsHold =
    closedAt <= stored.servicesAt && !stored.wasOneTrustUsed && isCurrent(stored.servicesRevision);
  const services = [
    ...(hasChosen ? [] : kept.services).map((id) => [id, '0'] as const),
    ...[...stored.services].filter(
      ([, choice]) => holds(stored.servicesAt) && (choice === '0' || grantsHold),
    ),
  ];
  return {
    groups,
    decided,
    refused: Object.keys(chosen).filter((group) => !chosen[group]),
    services: new Map(services),
    time: Math.max(closedAt, stored.servicesAt, kept.time),
    isOpen(group) {
      if (chosen[group] === false) return false;
      if (decided) return stored.open.includes(group) && !(group in groups);
      // A choice that cannot be read may have been a refusal.
      return !hasChosen || !!stored.groups;
    },
    blocksTargeting:
      evidence.globalPrivacyControl && !(isCurrent(stored.revision) && stored.overridesPrivacySignal),
  };
}

/** What runs: the groups that are switched on and, where the region grants by default, those left open. */
export const grantedGroups = (
  switches: Switches | undefined,
  { isOpen, blocksTargeting }: ConsentReading,
  byDefault: boolean,
  ids?: string[],
): ConsentByGroup =>
  consentWhere(
    (group) => (switches?.[group] || (byDefault && isOpen(group))) && !(blocksTargeting && group === 'C0004'),
    ids,
  );

/** A service follows its group, unless the page's own tool has `told` us of it, or it was decided alone. */
export function isServiceGranted(
  [id, group]: [string, string],
  groups: ConsentByGroup,
  { services, blocksTargeting }: ConsentReading,
  told?: boolean,
): boolean {
  const choice = services.get(id);
  if (group === 'C0001') return true;
  if (group === 'C0004' && blocksTargeting && choice !== 'gpc') return false;
  return told ?? (choice ? choice !== '0' : !!groups[group]);
}
