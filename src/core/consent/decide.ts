import { type ConsentByGroup, consentWhere } from '../config/consent.js';
import type { Choice, Switches } from './cookie.js';
import type { ConsentReading } from './reading.js';

export interface Wish {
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
}

/** Works out what to store for a wish, and all that then stands decided, for the receipt. */
export function decide(
  { wanted, switched = [] }: Wish,
  { granted, reading, services, mayStayOpen, revision, globalPrivacyControl }: Before,
): { choice: Choice; standing: Switches } {
  const groupOf = (id: string): string => services.get(id) ?? id;
  const isSignalled = (id: string): boolean => globalPrivacyControl && groupOf(id) === 'C0004';
  const wishFor = (id: string): boolean | undefined => wanted[id] ?? wanted[groupOf(id)];
  const mayOverrule = (id: string): boolean => !!granted[id] || switched.includes(id);
  const isGranted = (id: string): boolean =>
    groupOf(id) === 'C0001' ||
    (!!(wishFor(id) ?? granted[id]) && (!isSignalled(id) || mayOverrule(id) || mayOverrule(groupOf(id))));

  const isOnGroups = Object.keys(wanted).some((id) => !services.has(id));
  const open = mayStayOpen.filter((group) => wanted[group] === undefined);
  const isDecided = (group: string): boolean =>
    group === 'C0001' || (isOnGroups ? !open.includes(group) : reading.decided && !reading.isOpen(group));
  const groupIds = Object.keys({ ...granted, ...wanted }).filter((id) => !services.has(id) && isDecided(id));

  // Another brand's service may belong to a group that is now refused.
  const alone = new Map(
    [...reading.services].filter(([id, choice]) => !isOnGroups || choice === '0' || services.has(id)),
  );
  for (const [id, group] of services) {
    if (wishFor(id) === undefined) continue;
    if (wanted[group] !== undefined && isGranted(id) === isGranted(group)) alone.delete(id);
    else if (!isGranted(id)) alone.set(id, '0');
    else alone.set(id, isSignalled(id) ? 'gpc' : '1');
  }
  const serviceIds = [...services.keys()].filter((id) => alone.has(id) || isDecided(groupOf(id)));

  return {
    choice: {
      groups: isOnGroups ? consentWhere(isGranted, groupIds) : undefined,
      open,
      overridesPrivacySignal: globalPrivacyControl && isGranted('C0004'),
      services: alone,
      // A service's grant must not look older than a choice that was stored while the clock ran ahead.
      time: isOnGroups ? Date.now() : Math.max(Date.now(), reading.time),
      revision,
    },
    standing: consentWhere(isGranted, [...groupIds, ...serviceIds]),
  };
}
