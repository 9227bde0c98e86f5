// Inlined in a page's head, this holds room for the announcement that the header is about to show.
import {
  includedHeaderCss,
  hiddenAnnouncementCss,
  type ReservedSpace,
  RESERVED_SPACES_KEY,
  reservedSpaceCss,
} from './core/content/reserved-space.js';
import { parseCookies } from './core/cookies/header.js';
import { attempt } from './core/lib/values.js';
import { dismissedIds } from './core/site/announcement.js';

/** `bh-shell build` declares it in a block around this script. */
declare const bhBuiltConfig: { spaces?: ReservedSpace[]; cookie?: string } | undefined;

const { spaces: built = [], cookie = 'announcement-dismissed' } =
  typeof bhBuiltConfig === 'undefined' ? {} : bhBuiltConfig;
const dismissed = dismissedIds(attempt(() => parseCookies(document.cookie).get(cookie)));

const cssOf = (spaces: ReservedSpace[]): string =>
  spaces
    .filter(({ hosts }) => hosts?.includes(location.hostname) ?? true)
    .map((space) =>
      space.dismissible && dismissed.includes(space.id ?? '') ? { ...space, text: undefined } : space,
    )
    .map((space) => reservedSpaceCss(space) + includedHeaderCss(space))
    .join('');

// The empty space takes back what the built reserve.css holds.
const stored = attempt(() =>
  cssOf([{}, ...(JSON.parse(localStorage.getItem(RESERVED_SPACES_KEY) ?? '') as ReservedSpace[])]),
);
const css = (stored ?? cssOf(built)) || dismissed.map(hiddenAnnouncementCss).join('');

if (css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
