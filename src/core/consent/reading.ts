// The one rule for what a stored choice grants, which the shell, the server and consent-default.js all follow.
import { type ConsentByGroup, type ConsentConfig, consentWhere, secondsToKeep } from '../config/consent.js';
import {
  formatServices,
  parseConsentCookie,
  parseServices,
  type ServiceChoice,
  type Switches,
} from './cookie.js';

/** In `localStorage`: the visitor's refusals, for when Safari has deleted the cookies. */
export const REFUSALS_KEY = 'bh-shell:refusals';

/** What the browser holds. */
export interface ConsentEvidence {
  cookie: string | undefined;
  /** `OptanonAlertBoxClosed`, decoded. */
  closedAt: string | undefined;
  refusals: string | null | undefined;
  globalPrivacyControl: boolean;
  /** Asked only for a stored time, since Next.js refuses the clock in a static page. */
  now(): number;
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
  services: ServiceChoice[];
  /** The time in `OptanonAlertBoxClosed`, or 0. */
  closedAt: number;
  /** When the latest decision was made, or 0. */
  time: number;
  /** Whether the visitor has left a group to their region's default. */
  isOpen(group: string): boolean;
  /** Global Privacy Control keeps targeting off. */
  blocksTargeting: boolean;
}

/** For storage: the latest decision's time, the refused groups, and the refused services. */
export function formatRefusals({ refused, services, time }: ConsentReading): string {
  const refusedServices = formatServices(services.filter(({ answer }) => answer === '0'));
  return refused.length || refusedServices ? [time, refused, refusedServices].join(' ') : '';
}

function parseRefusals(text: string): { time: number; groups: Switches; services: ServiceChoice[] } {
  const [time, groups = '', services] = text.split(' ');
  return {
    time: Number(time),
    groups: Object.fromEntries(groups.match(/[\w-]+/g)?.map((group) => [group, false]) ?? []),
    services: parseServices(services),
  };
}

export function readConsent(evidence: ConsentEvidence, { revision, days }: Terms = {}): ConsentReading {
  const isCurrent = (under: string | null): boolean =>
    revision === undefined || (revision?.toString() ?? null) === under;
  const isRecent = ({ time }: { time: number }): boolean =>
    time > 0 && evidence.now() - time < secondsToKeep({ days }) * 1000;

  const stored = parseConsentCookie(evidence.cookie);
  const closedAt = Math.max(0, Date.parse(evidence.closedAt ?? '') || 0);
  // Without `days` the cookies' own lifetime counts, which another tool may have set.
  const hasChosen = closedAt > 0 && (!days || isRecent({ time: closedAt }));
  // With no choice, the groups are another tool's defaults. But a service may have kept an old choice's cookie alive.
  const hasRunOut = !hasChosen && (closedAt > 0 || stored.services.length > 0);
  const groups = isCurrent(stored.revision) && !hasRunOut ? stored.groups : undefined;
  const decided = !!groups && hasChosen;

  // A refusal in storage counts until the cookie says anything of its group.
  const inStorage = parseRefusals(evidence.refusals ?? '');
  const kept = isRecent(inStorage) ? inStorage : parseRefusals('');
  const inCookie: Switches = (hasChosen && stored.groups) || {};
  const chosen = { ...kept.groups, ...inCookie };

  // A service's grant ends with any choice in a tool that does not know of it. Its refusal does not.
  const wasChosenElsewhere = stored.wasOneTrustUsed || (hasChosen && !stored.servicesFor.includes(closedAt));
  const grantsHold = !wasChosenElsewhere && isCurrent(stored.servicesRevision);
  const services = [
    ...stored.services.filter((service) => service.answer === '0' || (grantsHold && isRecent(service))),
    ...kept.services.filter(
      ({ id, group }) => !(group in inCookie) && !stored.services.some((each) => each.id === id),
    ),
  ];

  return {
    groups,
    decided,
    refused: Object.keys(chosen).filter((group) => !chosen[group]),
    services,
    closedAt,
    time: Math.max(closedAt, kept.time, ...services.map(({ time }) => time)),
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
  const answer = services.find((service) => service.id === id)?.answer;
  if (group === 'C0001') return true;
  if (group === 'C0004' && blocksTargeting && answer !== 'gpc') return false;
  return told ?? (answer ? answer !== '0' : !!groups[group]);
}
