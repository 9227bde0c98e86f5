import type { Shell } from '../../../core/shell.js';

const groupsOf = (element: Element): string[] =>
  [...element.classList].flatMap((name) => /^optanon-category-(.*)/.exec(name)?.[1]?.split(/[-,]/) ?? []);

/** The page's gated elements of one kind. Where the shell only follows, they are the other tool's. */
export function findGated<Kind extends Element>({ store, consent }: Shell, kind: string): Kind[] {
  if (!store.get(consent.owned)) return [];
  const candidates = document.querySelectorAll<Kind>(`${kind}[class*="optanon-category-"]`);
  return [...candidates].filter((element) => groupsOf(element).length);
}

/** The groups that an element still waits for. `optanon-category-C0002-C0004` needs both. */
export function missingGroups({ env, store, consent }: Shell, element: Element): string[] {
  const missing = [...new Set(groupsOf(element))].filter(
    (group) => store.get(consent.groups)[group] !== true,
  );
  for (const group of missing) {
    if (!store.get(consent.ids).includes(group))
      env.warn(`An element waits for the consent group "${group}", which config.consent.groups lacks.`);
  }
  return missing;
}
