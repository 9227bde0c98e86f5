// The format of OneTrust's `OptanonConsent` cookie, a query string. Our own keys in it start with `bh`.

/** Whether each group or service is wanted. */
export type Switches = Partial<Record<string, boolean>>;

/** A decision on one service, apart from its group. */
export interface ServiceChoice {
  id: string;
  /** Stored too, for a sibling brand whose config lacks the service. */
  group: string;
  /** Refused, granted, or granted by its own switch although the browser sent Global Privacy Control. */
  answer: '0' | '1' | 'gpc';
  time: number;
}

export interface StoredConsent {
  /** Every group in it, also those that we do not know. Undefined where the list is missing or damaged. */
  groups: Record<string, boolean> | undefined;
  revision: string | null;
  /** The groups that the last decision did not name, and left to the region's default. */
  open: string[];
  /** The visitor switched targeting on although the browser sent Global Privacy Control. */
  overridesPrivacySignal: boolean;
  /** OneTrust and older shells keep this list unread, even at "Reject all". The next three tell whether they were used. */
  services: ServiceChoice[];
  /** The times in `OptanonAlertBoxClosed` that the list was written for. */
  servicesFor: number[];
  servicesRevision: string | null;
  wasOneTrustUsed: boolean;
}

export const formatServices = (services: ServiceChoice[]): string =>
  services.map(({ id, group, answer, time }) => [id, group, answer, time].join(':')).join();

export const parseServices = (list: string | null | undefined): ServiceChoice[] =>
  [...(list ?? '').matchAll(/([\w-]+):(\w+):([01]|gpc):(\d+)/g)].map(
    ([, id, group, answer, time]) => ({ id, group, answer, time: Number(time) }) as ServiceChoice,
  );

/** OneTrust's count of the visitor's clicks. It may start it at 1 with no click, so 0 and 1 are the same here. */
const clicksOf = (fields: URLSearchParams): string => String(Number(fields.get('interactionCount')) || 1);

export function parseConsentCookie(cookie: string | undefined): StoredConsent {
  const fields = new URLSearchParams(cookie);
  const groups = (fields.get('groups') ?? '').split(',').map((entry) => /^([\w-]+):([01])$/.exec(entry));
  const [, times, clicks, revision] = /^([\d,]+):(\d+):(.*)/.exec(fields.get('bhServicesFor') ?? '') ?? [];
  return {
    groups: groups.includes(null)
      ? undefined
      : Object.fromEntries(groups.map((entry) => [entry?.[1], entry?.[2] === '1'])),
    revision: fields.get('bhRevision'),
    open: fields.get('bhOpenGroups')?.split(',') ?? [],
    overridesPrivacySignal: fields.has('bhOverridesGpc'),
    services: parseServices(fields.get('bhServices')),
    servicesFor: times?.split(',').map(Number) ?? [],
    servicesRevision: revision || null,
    wasOneTrustUsed: clicks !== clicksOf(fields),
  };
}

/** A decision, as the cookie takes it. */
export interface Choice {
  /** Missing where it was about services alone. */
  groups?: Switches;
  open?: string[];
  overridesPrivacySignal?: boolean;
  services: ServiceChoice[];
  servicesFor: number[];
  revision?: string | number;
}

/** OneTrust's finer switches, which its pages on sibling sites read. Only it knows which group each belongs to. */
const VENDOR_LISTS = ['hosts', 'genVendors'];

/** The cookie with a new choice in it. Keys and groups that are not ours stay. */
export function writeConsentCookie(
  cookie: string | undefined,
  { groups: chosen, open = [], overridesPrivacySignal, services, servicesFor, revision = '' }: Choice,
): string {
  const fields = new URLSearchParams(cookie);
  const set = (name: string, value: string): void => (value ? fields.set(name, value) : fields.delete(name));
  set('bhServices', formatServices(services));
  set('bhServicesFor', services.length ? [servicesFor, clicksOf(fields), revision].join(':') : '');
  if (!chosen) return fields.toString();

  const before = parseConsentCookie(cookie).groups;
  const groups = Object.entries({ ...before, ...chosen }).filter(([group]) => !open.includes(group));
  set('groups', groups.map(([group, granted]) => `${group}:${Number(granted)}`).join());
  if (revision !== '') set('bhRevision', String(revision));
  set('bhOverridesGpc', overridesPrivacySignal ? '1' : '');
  set('bhOpenGroups', open.join());

  const optional = Object.keys(chosen).filter((group) => group !== 'C0001');
  const withdraws = optional.some((group) => before?.[group] && !chosen[group]);
  if (withdraws || !optional.some((group) => chosen[group])) {
    for (const name of VENDOR_LISTS.filter((each) => fields.has(each)))
      fields.set(name, fields.get(name)?.replaceAll(':1', ':0') ?? '');
  }
  return fields.toString();
}
