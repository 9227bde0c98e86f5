import { type Locales, splitLocale } from '../../i18n/locales.js';
import type { Host, Hosts } from './hosts.js';
import { asPagePath, cleanPath, decode, kindOf, isReserved, type PathKind, tableKeys } from './paths.js';
import type { BrandTarget, RequestedPage } from './rule.js';

/** All that the config says of addresses. */
export interface Routing extends Hosts {
  locales: Locales;
  /** The segments of each prefix that is left alone. */
  passThrough: string[][];
  /** The house's own rules, if a host serves the site that they are for. */
  ownRulesOn(host: Host): RuleSet | undefined;
}

type RuleSet = Pick<Host, 'root' | 'rules'>;

export interface Place {
  host: Host;
  path: string;
}

/** The base path of the site that a place lies in: the longest, where one site lies inside another. */
export const rootAt = ({ host, path }: Place): string | undefined =>
  host.roots.filter((root) => `${path}/`.startsWith(`${root}/`)).sort((a, b) => b.length - a.length)[0];

function passes(path: string, { passThrough }: Routing): boolean {
  const keys = tableKeys(path);
  return passThrough.some((prefix) => prefix.every((key, index) => key === keys[index]));
}

export function kindAt(place: Place, routing: Routing): PathKind {
  const { path } = place;
  const root = rootAt(place);
  const inSite = path.slice(root?.length);
  const page = (): string => splitLocale(inSite, routing.locales).path;
  if (routing.passThrough.length && [path, inSite, page()].some((form) => passes(form, routing)))
    return 'exempt';
  // Outside the base path lies another's site, whose pages may still link to our `/logout/` at the root.
  if (root === undefined) return /^\/logout\/?$/.test(page()) ? 'page' : 'exempt';
  return kindOf(inSite);
}

/** A path with single slashes and, for a page, a final one and its locale prefix in lower case. */
export function tidy(host: Host, rawPath: string, routing: Routing): Place {
  const place = { host, path: cleanPath(rawPath) };
  const kind = kindAt(place, routing);
  // What follows a handler's name is its input, such as another URL.
  if (kind === 'exempt' || kind === 'handler') return { host, path: rawPath };
  if (kind !== 'page') return place;
  const root = rootAt(place) ?? '';
  const { locale, path } = splitLocale(place.path.slice(root.length), routing.locales);
  return { host, path: `${root}${locale ? `/${locale}` : ''}${path.replace(/\/?$/, '/')}` };
}

/** Where a URL of the config leads. Another's site has no rules of ours, not even for slashes. */
export function placeOf(url: URL, routing: Routing): Place {
  const host = routing.find(url);
  if (host) return tidy(host.origin ? host : { ...host, origin: url.origin }, url.pathname, routing);
  return { host: { origin: url.origin, root: '', roots: [], rules: [] }, path: url.pathname };
}

/** More steps than this count as a loop. */
export const MAX_STEPS = 64;

export interface Step extends Place {
  rule: string;
  /** Without its `?`. */
  query?: string;
  hash?: string;
  guess?: boolean;
}

/** Every step from a tidy place to its final address, so that the visitor needs one hop. */
export function follow(start: Place, routing: Routing, wasBare = false): { steps: Step[]; loops: boolean } {
  const steps: Step[] = [];
  const stepBy = (rules: RuleSet | undefined, place: Place): Step | undefined =>
    rules && nextStep(place, rules, routing, { isFromLegacySite: !!start.host.isLegacy, wasBare });
  const next = (place: Place): Step | undefined =>
    stepBy(routing.ownRulesOn(place.host), place) ?? stepBy(place.host, place);
  for (let step = next(start); step; step = next(step)) {
    if (steps.push(step) > MAX_STEPS) return { steps, loops: true };
  }
  return { steps, loops: false };
}

/** The page that rules see at a place, if it is the site's. */
function pageAt(whole: string, root: string, kind: PathKind, routing: Routing): RequestedPage | undefined {
  if (kind === 'exempt' || !whole.startsWith(`${root}/`)) return undefined;
  const inSite = whole.slice(root.length);
  // A handler's path alone has not been tidied.
  const { locale, path } = splitLocale(kind === 'handler' ? cleanPath(inSite) : inSite, routing.locales);
  return isReserved(inSite)
    ? undefined
    : { locale, path: kind === 'page' ? path : asPagePath(path), asSent: path };
}

function nextStep(
  { host, path }: Place,
  { root, rules }: RuleSet,
  routing: Routing,
  { isFromLegacySite, wasBare }: { isFromLegacySite: boolean; wasBare: boolean },
): Step | undefined {
  const kind = kindAt({ host, path }, routing);
  const page = pageAt(path, root, kind, routing);
  if (!page) return undefined;
  for (const rule of rules) {
    const isSeen =
      kind === 'page' || rule.isOwn || (kind === 'page-file' && (isFromLegacySite || rule.seesEndings));
    if (!isSeen) continue;
    const target = rule.target({ ...page, wasBare });
    if (target instanceof URL) {
      return {
        ...placeOf(target, routing),
        rule: rule.name,
        query: target.search.slice(1),
        hash: target.hash,
      };
    }
    const place = target && brandPlace(target, page, host, routing);
    if (!place) continue;
    // A rule may match its own target, as the one from /Wine/ to /wine/ does, or a brand may live at /cars/.
    if (place.host === host && decode(place.path) === decode(path)) return undefined;
    return { ...place, rule: rule.name, query: target.query, hash: target.hash, guess: target.guess };
  }
  return undefined;
}

function brandPlace(
  target: BrandTarget,
  page: RequestedPage,
  from: Host,
  routing: Routing,
): Place | undefined {
  const { bases, unknown } = routing;
  const locale = target.isLocaleFinal ? target.locale : (page.locale ?? target.locale);
  for (const brand of target.brands) {
    const stays = brand === from.brand && (from === unknown || !bases.has(brand));
    const base = stays ? { host: from, root: from.root } : bases.get(brand);
    if (base)
      return tidy(base.host, cleanPath(`${base.root}${locale ? `/${locale}` : ''}${target.path}`), routing);
  }
  return undefined;
}
