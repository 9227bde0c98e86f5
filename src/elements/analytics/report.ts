// The data layer's events for the header and the footer. They are in the loader, since a click may leave the page
// before any chunk has come.
import { withoutQuery } from '../../core/lib/urls.js';
import type { Connection } from '../runtime/definition.js';
import { onLinkOpened } from '../runtime/listen.js';

/** Each area's name, its box, and what a position counts there. The first box around a link is its area. */
const AREAS = [
  ['announcement', '[part=announcement]', 'a'],
  ['account', '[part=account]', 'a'],
  ['language', 'ul:has([data-action=language])', 'a'],
  ['panel', 'nav details', 'a'],
  ['navigation', 'header', 'nav>ul>li'],
  ['social', '[part=social]', 'a'],
  ['footer', 'footer', '[part=links] a:not([part=logo])'],
] as const;

/** A link's words without its description, or what its picture says. */
const labelOf = (link: Element): string =>
  link.getAttribute('aria-label') ??
  ([...link.childNodes] as Partial<HTMLImageElement>[])
    .map(({ localName, alt, textContent }) => (localName === 'small' ? '' : alt || textContent || ' '))
    .join('')
    .replace(/\s+/g, ' ')
    .trim();

/** From 1. A link that is not among them, such as the logo, has 0. */
const positionOf = (link: Element, box: Element, counted: string): number =>
  [...box.querySelectorAll(counted)].findIndex((each) => each.contains(link)) + 1;

function searchEvent(form: HTMLFormElement, suggestion: number | null): object {
  const fields = new FormData(form);
  // Visitors do type their email address into a search field.
  const query = String(fields.get('query'))
    .trim()
    .replace(/\S+@\S+/g, '[Filtered]');
  return { event: 'shell_search', query, scope: fields.get('scope'), suggestion };
}

function clickEvent(link: HTMLAnchorElement): object | undefined {
  const form = link.closest<HTMLFormElement>('[role=search]');
  if (form) return searchEvent(form, positionOf(link, form, 'a'));
  for (const [area, selector, counted] of AREAS) {
    const box = link.closest(selector);
    if (!box) continue;
    // These links carry the page's own query along, which may be personal.
    const href = area === 'account' || area === 'language' ? withoutQuery(link.href) : link.href;
    return {
      event: 'shell_click',
      area,
      label: labelOf(link),
      href,
      position: positionOf(link, box, counted),
    };
  }
  return undefined;
}

export function reportUse(connection: Connection): void {
  const { shell, root, on } = connection;
  const { env } = shell;
  onLinkOpened(connection, (link) => {
    const entry = link.dataset.action !== 'skip' && clickEvent(link);
    if (entry) env.pushData(entry);
  });
  on('submit', ({ target }) => {
    const form = target as HTMLFormElement;
    if (root.contains(form) && form.matches('[role=search]')) env.pushData(searchEvent(form, null));
  });
}
