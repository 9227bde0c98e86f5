import { HEAD_MARK, headOf } from '../../core/head/head.lazy.js';
import { checkMeta, type PageMeta } from '../../core/head/meta.lazy.js';
import { originOf, type Visit } from '../visit.js';
import { escapeHtml, startTag } from './html.js';

/** The title and tags of a page's head. `BhShell.setPage` later replaces them. */
export function renderHead(meta: PageMeta, visit: Visit): string {
  const { store, page, config } = originOf(visit).shell;
  // Whichever host was asked, the canonical address is on the brand's site.
  const site = { ...page.siteFor(store.get, { brand: visit.brand, locale: visit.locale }), own: true };
  // Not the shell's own warning, whose memory of what it has said would grow with each page.
  const checked = checkMeta(meta, (message) => console.warn(`[bh-shell] ${message}`));
  const { title, tags } = headOf(checked, site, store.get(page.address), store.get(config).appBanner);
  return [
    `<title>${escapeHtml(title)}</title>`,
    ...tags.map(
      ({ name, attributes, text }) =>
        startTag(name, { ...attributes, [HEAD_MARK]: '' }) + (text ? `${text}</${name}>` : ''),
    ),
  ].join('\n');
}
