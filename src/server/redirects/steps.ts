import { splitLocale } from '../../i18n/locales.js';
import type { Host } from './hosts.js';
import { asPagePath } from './paths.js';
import { kindAt, type Place, placeOf, type Routing, tidy } from './places.js';
import type { BrandTarget, RequestedPage } from './rule.js';

/** More steps than this count as a loop. */
const MAX_STEPS = 16;

export interface Step extends Place {
  rule: string;
  /** Without its `?`. */
  query?: string;
  hash?: string;
  guess?: boolean;
}

/** Every step from a tidy place to its final address, so that the visitor needs one hop. */
export function follow(start: Place, routing: Routing): { steps: Step[]; loops: boolean } {
  const steps: Step[] = [];
  const next = (place: Place): Step | undefined => {
    const page = pageAt(place, routing, !!start.host.isLegacy);
    return page && nextStep(place, page, routing);
  };
  for (let step = next(start); step; step = next(step)) {
    if (steps.push(step) > MAX_STEPS) return { steps, loops: true };
  }
  return { steps, loops: false };
}

/** The page that rules see at a place. `/about.html` is one only for a request to an old or forwarding site. */
function pageAt(place: Place, routing: Routing, isLegacy: boolean): RequestedPage | undefined {
  const { root } = place.host;
  const kind = kindAt(place, routing);
  const isPage = kind === 'page' || (kind === 'page-file' && isLegacy);
  if (!isPage || !place.path.startsWith(`${root}/`)) return undefined;
  const { locale, path } = splitLocale(place.path.slice(root.length), routing.locales);
  return { locale, path: kind === 'page' ? path : asPagePath(path), asSent: path };
}

function nextStep({ host, path }: Place, page: RequestedPage, routing: Routing): Step | undefined {
  for (const rule of host.rules) {
    const target = rule.target(page);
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
  routing: Routing,
): Place | undefined {
  const { bases, unknown } = routing;
  const locale = page.locale ?? target.locale;
  for (const brand of target.brands) {
    const stays = brand === from.brand && (from === unknown || !bases.has(brand));
    const base = stays ? { host: from, root: from.root } : bases.get(brand);
    if (base) return tidy(base.host, `${base.root}${locale ? `/${locale}` : ''}${target.path}`, routing);
  }
  return undefined;
}
