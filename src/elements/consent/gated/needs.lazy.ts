import type { Shell } from '../../../core/shell.js';
import { findId } from '../settings.js';

export const GATED = ':is([class*="optanon-category-"],[data-bh-service])';

/** The groups and services that an element needs. `optanon-category-C0002-C0004` needs both. */
export function needsOf(shell: Shell, element: Element): string[] {
  const idOf = (name: string): string => findId(shell, name) ?? name;
  const services =
    element
      .getAttribute('data-bh-service')
      ?.trim()
      .split(/[\s,]+/)
      .map(idOf) ?? [];
  const groups = [...element.classList].flatMap(
    (name) => /^optanon-category-(.*)/.exec(name)?.[1]?.split(/[-,]/).map(idOf) ?? [],
  );
  // A template that also serves OneTrust's sites has the class of the service's group, which the service stands for.
  const covered = services.map((id) => shell.store.get(shell.consent.services).get(id));
  return [...new Set([...services, ...groups.filter((group) => !covered.includes(group))])];
}

/** The page's gated elements of one kind. Where the shell only follows, they are the other tool's. */
export function findGated<Kind extends Element>(shell: Shell, kind: string): Kind[] {
  const { store, cookies, consent } = shell;
  // A hidden tab may not have seen another's refusal yet.
  cookies.sync();
  if (!store.get(consent.owned) || store.get(consent.waiting)) return [];
  return [...document.querySelectorAll<Kind>(kind + GATED)].filter(
    (element) => needsOf(shell, element).length,
  );
}

/** Those of its needs that an element still waits for. */
export function missingOf(shell: Shell, element: Element): string[] {
  const missing = needsOf(shell, element).filter((id) => shell.store.get(shell.consent.groups)[id] !== true);
  for (const id of missing.filter((each) => !findId(shell, each))) {
    const kind = element.getAttribute('data-bh-service')?.includes(id) ? 'service' : 'group';
    shell.env.warn(`An element waits for the consent ${kind} "${id}", which config.consent.${kind}s lacks.`);
  }
  return missing;
}

/** The address to load. A page whose lazy loader would fetch `data-src` by itself gives it as `data-bh-src`. */
export const sourceOf = (element: Element): string | null =>
  element.getAttribute('data-bh-src') ?? element.getAttribute('data-src');
