import { type ConsentByGroup, consentWhere } from '../config/consent.js';
import type { Choice, ServiceChoice, Switches } from './cookie.js';
import type { ConsentReading } from './reading.js';

export interface ConsentRequest {
  /** A group that it names decides all its services anew, but for those that it names too. */
  wanted: Switches;
  /** What the visitor switched on by its own switch or button. Nothing else overrules Global Privacy Control. */
  switched?: string[];
}

/** How things stand before a decision. */
interface Before extends Pick<Choice, 'revision'> {
  granted: ConsentByGroup;
  reading: ConsentReading;
  /** The group of each service. */
  services: Map<string, string>;
  /** The groups that follow a region's default, and go on doing so unless they are named. */
  mayStayOpen: string[];
  globalPrivacyControl: boolean;
  time: number;
}

/** Works out what to store for a request, and all that then stands decided, for the receipt. */
export function decide(
  { wanted, switched = [] }: ConsentRequest,
  { granted, reading, services, mayStayOpen, revision, globalPrivacyControl, time }: Before,
): { choice: Choice; standing: Switches } {
  const groupOf = (id: string): string => services.get(id) ?? id;
  const isSignalled = (id: string): boolean => globalPrivacyControl && groupOf(id) === 'C0004';
  const requestedFor = (id: string): boolean | undefined => wanted[id] ?? wanted[groupOf(id)];
  const mayOverrule = (id: string): boolean => !!granted[id] || switched.includes(id);
  const isGranted = (id: string): boolean =>
    groupOf(id) === 'C0001' ||
    (!!(requestedFor(id) ?? granted[id]) &&
      (!isSignalled(id) || mayOverrule(id) || mayOverrule(groupOf(id))));

  const isOnGroups = Object.keys(wanted).some((id) => !services.has(id));
  const open = mayStayOpen.filter((group) => wanted[group] === undefined);
  const isDecided = (group: string): boolean =>
    group === 'C0001' || (isOnGroups ? !open.includes(group) : !reading.isOpen(group));
  const groupIds = Object.keys({ ...granted, ...wanted }).filter((id) => !services.has(id) && isDecided(id));

  // Another brand's service is not shown here, so only its grant gives way to a decision on its group.
  const isUntouched = ({ id, group, answer }: ServiceChoice): boolean =>
    services.has(id) ? requestedFor(id) === undefined : answer === '0' || wanted[group] === undefined;
  function chooseService([id, group]: [string, string]): ServiceChoice[] {
    const followsGroup = wanted[group] !== undefined && isGranted(id) === isGranted(group);
    // A grant that Global Privacy Control has stopped is no refusal.
    if (followsGroup || requestedFor(id) !== isGranted(id)) return [];
    const grant = isSignalled(id) ? 'gpc' : '1';
    return [{ id, group, answer: isGranted(id) ? grant : '0', time }];
  }
  const apart = [...reading.services.filter(isUntouched), ...[...services].flatMap(chooseService)];
  const serviceIds = [...services.keys()].filter(
    (id) => isDecided(groupOf(id)) || apart.some((service) => service.id === id),
  );

  return {
    choice: {
      groups: isOnGroups ? consentWhere(isGranted, groupIds) : undefined,
      open,
      overridesPrivacySignal: globalPrivacyControl && isGranted('C0004'),
      services: apart,
      // Both times, since another tab may read the two cookies between their writes.
      servicesFor: isOnGroups ? [reading.closedAt, time] : [reading.closedAt],
      revision,
    },
    standing: consentWhere(isGranted, [...groupIds, ...serviceIds]),
  };
}
