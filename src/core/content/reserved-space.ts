// A stylesheet knows neither the time nor what a browser keeps, so reserve.js tells it what the header will show.
import { isOnNow, type LocalAnnouncement } from '../site/announcement.js';

/** In storage: the spaces to reserve on the next page, where the content file sets an announcement. */
export const RESERVED_SPACES_KEY = 'bh-shell:announcement';

/** An announcement that reserve.css may have to hold room for. With no text there is none. */
export interface ReservedSpace extends Partial<
  Pick<LocalAnnouncement, 'id' | 'text' | 'from' | 'until' | 'dismissible'>
> {
  /** Narrows it to some headers, as in `[brand="us" i]`. */
  selector?: string;
  /** Narrows it to the pages of these hosts. */
  hosts?: string[];
}

/** In ASCII, since a stylesheet may be read in the encoding of the page around it. */
const cssString = (text: string): string =>
  `"${text.replace(/[ \t\r\n]+/g, ' ').replace(/[^\w .,]/gu, (letter) => `\\${letter.codePointAt(0)?.toString(16)} `)}"`;

/** Hides an announcement that a cached page still holds. */
export const hiddenAnnouncementCss = (id: string): string =>
  `bh-header:not(:defined)::part(_${id}){display:none}\n`;

/** The rules for this moment. All have the same specificity, so that a later one wins. */
export function reservedSpaceCss(space: ReservedSpace): string {
  const { id, text, selector } = space;
  const header = `bh-header${selector ? `:where(${selector})` : ''}:not(:defined)`;
  const shown = isOnNow(space) ? text : undefined;
  // A cached page may hold it. Brands can share a text, and so an id, and differ in when it ends.
  const cached = id ? `${header}::part(_${id}){display:${shown ? 'block' : 'none'}}\n` : '';
  return `${header}{--_announcement:${shown ? cssString(shown) : 'none'}}\n${cached}`;
}

/** A header that `bh-shell build` wrote names the announcement that it holds, which may no longer be the one to show. */
export function includedHeaderCss(space: ReservedSpace): string {
  const header = `bh-header[data-built]:where(${space.selector || '*'})`;
  if (!space.text || !isOnNow(space)) return `${header}{--_room:none;--_notice:none}`;
  const same = `${header}:where([data-built="${space.id}"]){--_room:none;--_notice:initial}`;
  return `${header}{--_room:var(--_announcement);--_notice:none}${same}`;
}
