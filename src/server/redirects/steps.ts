import { BUILT_IN_LOCALES, splitLocale } from '../../i18n/locales.js';
import type { Host, Hosts } from './hosts.js';
import { cleanPath, isPage } from './paths.js';
import type { BrandTarget, RequestedPage } from './rule.js';

/** More steps than this count as a loop. */
const MAX_STEPS = 16;

export interface Place {
  host: Host;
  path: string;
}

export interface Step extends Place {
  rule: string;
  /** Without its `?`. */
  query?: string;
  hash?: string;
  guess?: boolean;
}

/** A path with single slashes and, for a page, a final one. */
export function tidy(host: Host, rawPath: string): Place {
  const path = cleanPath(rawPath);
  return { host, path: !path.endsWith('/') && isPageOn(host, path) ? `${path}/` : path };
}

/** Where a URL of the config leads. Another's site has no rules of ours, not even for slashes. */
export function placeOf(url: URL, hosts: Hosts): Place {
  const host = hosts.find(url);
  if (host) return tidy(host.origin ? host : { ...host, origin: url.origin }, url.pathname);
  return { host: { origin: url.origin, root: '', rules: [] }, path: url.pathname };
}

/** Every step from a tidy place to its final address, so that the visitor needs one hop. */
export function follow(start: Place, hosts: Hosts): { steps: Step[]; loops: boolean } {
  const steps: Step[] = [];
  for (let step = nextStep(start, hosts); step; step = nextStep(step, hosts)) {
    if (steps.push(step) > MAX_STEPS) return { steps, loops: true };
  }
  return { steps, loops: false };
}

function nextStep({ host, path }: Place, hosts: Hosts): Step | undefined {
  if (!path.startsWith(`${host.root}/`) || !isPageOn(host, path)) return undefined;
  const page = splitLocale(path.slice(host.root.length), BUILT_IN_LOCALES);
  for (const rule of host.rules) {
    const target = rule.target(page);
    if (target instanceof URL) {
      return { ...placeOf(target, hosts), rule: rule.name, query: target.search.slice(1), hash: target.hash };
    }
    const place = target && brandPlace(target, page, host, hosts);
    if (!place) continue;
    // A brand may live at the very path that leads to it, such as /cars/.
    if (place.host === host && place.path === path) return undefined;
    return { ...place, rule: rule.name, query: target.query, guess: target.guess };
  }
  return undefined;
}

function brandPlace(
  target: BrandTarget,
  page: RequestedPage,
  from: Host,
  { bases, unknown }: Hosts,
): Place | undefined {
  const locale = page.locale ?? target.locale;
  for (const brand of target.brands) {
    const stays = brand === from.brand && (from === unknown || !bases.has(brand));
    const base = stays ? { host: from, root: from.root } : bases.get(brand);
    if (base) return { host: base.host, path: `${base.root}${locale ? `/${locale}` : ''}${target.path}` };
  }
  return undefined;
}

function isPageOn({ root }: Host, path: string): boolean {
  return isPage(path) && (!path.startsWith(`${root}/`) || isPage(path.slice(root.length)));
}
