import { HEAD_ATTRIBUTE, type HeadData, headOf, tagsOf } from '../../core/head/head.lazy.js';
import { checkMeta, type PageMeta } from '../../core/head/meta.lazy.js';
import { createWarn } from '../../core/lib/warn.js';
import { contextOf, type Visit } from '../visit.js';
import { escapeHtml, startTag } from './html.js';

/** A page's head as data, for a framework that writes the tags itself. */
export function headData(meta: PageMeta, visit: Visit): HeadData {
  const { store, page, config } = contextOf(visit).shell;
  // Whichever host was asked, the canonical address is on the brand's site.
  const site = { ...page.siteFor(store.get, { brand: visit.brand, locale: visit.locale }), own: true };
  // Not the shell's own warning, whose memory of what it has said would grow with each page.
  const checked = checkMeta(meta, createWarn());
  return headOf(checked, site, store.get(page.address), store.get(config).appBanner);
}

/** The title and tags of a page's head. `BhShell.setPage` later replaces them. */
export function renderHead(meta: PageMeta, visit: Visit): string {
  const head = headData(meta, visit);
  return [
    `<title>${escapeHtml(head.title)}</title>`,
    ...tagsOf(head).map(
      ({ name, attributes, text }) =>
        startTag(name, { ...attributes, [HEAD_ATTRIBUTE]: '' }) + (text ? `${text}</${name}>` : ''),
    ),
  ].join('\n');
}
