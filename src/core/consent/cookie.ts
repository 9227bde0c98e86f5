// The format of OneTrust's `OptanonConsent` cookie, a query string. Our own keys in it start with `bh`.

/** Whether each group or service is wanted. */
export type Switches = Partial<Record<string, boolean>>;

/** Refused, granted, or granted by its own switch although the browser sent Global Privacy Control. */
export type ServiceChoice = '0' | '1' | 'gpc';

export interface StoredConsent {
  /** Every group in it, also those that we do not know. Undefined where the list is missing or damaged. */
  groups: Record<string, boolean> | undefined;
  revision: string | null;
  /** The groups that the last decision did not name, and left to the region's default. */
  open: string[];
  /** The visitor switched targeting on although the browser sent Global Privacy Control. */
  overridesPrivacySignal: boolean;
  /** The services that were decided apart from their group. OneTrust and older shells keep this list unread. */
  services: Map<string, ServiceChoice>;
  /** When that list was written, or 0. */
  servicesAt: number;
  /** The revision that it was written under. */
  servicesRevision: string | null;
  /** OneTrust has counted a click on its banner or panel since then. */
  wasOneTrustUsed: boolean;
}

const entriesOf = (list: string | null): (RegExpExecArray | null)[] =>
  (list ?? '').split(',').map((entry) => /^([\w-]+):([01]|gpc)$/.exec(entry));

const listOf = (entries: [string, unknown][]): string => entries.map((entry) => entry.join(':')).join();

/** OneTrust may count its first page as 1. */
const clicksOf = (fields: URLSearchParams): string => String(Number(fields.get('interactionCount')) || 1);

export function parseConsentCookie(cookie: string | null | undefined): StoredConsent {
  const fields = new URLSearchParams(cookie ?? '');
  const groups = entriesOf(fields.get('groups'));
  const [, time, clicks, revision] = /^(\d+)\.(\d+)\.(.*)/.exec(fields.get('bhServicesAt') ?? '') ?? [];
  return {
    groups: groups.includes(null)
      ? undefined
      : Object.fromEntries(groups.map((entry) => [entry?.[1], entry?.[2] === '1'])),
    revision: fields.get('bhRevision'),
    open: fields.get('bhOpenGroups')?.split(',') ?? [],
    overridesPrivacySignal: fields.has('bhOverridesGpc'),
    services: new Map(
      entriesOf(fields.get('bhServices')).flatMap((entry) =>
        entry ? [entry.slice(1) as [string, ServiceChoice]] : [],
      ),
    ),
    servicesAt: Number(time ?? 0),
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
  services: Map<string, ServiceChoice>;
  time: number;
  revision?: string | number;
}

/** OneTrust's finer switches, which its pages on sibling sites read. Only it knows which group each belongs to. */
const VENDOR_LISTS = ['hosts', 'genVendors'];

/** The cookie with a new choice in it. Keys and groups that are not ours stay. */
export function writeConsentCookie(
  cookie: string | undefined,
  { groups: chosen, open = [], overridesPrivacySignal, services, time, revision = '' }: Choice,
): string {
  const fields = new URLSearchParams(cookie);
  const set = (name: string, value: string): void => (value ? fields.set(name, value) : fields.delete(name));
  set('bhServices', listOf([...services]));
  set('bhServicesAt', services.size ? [time, clicksOf(fields), revision].join('.') : '');
  if (!chosen) return fields.toString();

  const before = parseConsentCookie(cookie).groups;
  const groups = Object.entries({ ...before, ...chosen }).filter(([group]) => !open.includes(group));
  set('groups', listOf(groups.map(([group, granted]) => [group, Number(granted)])));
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
