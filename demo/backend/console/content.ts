import type { Content } from 'bh-shell';
import { ANNOUNCEMENT, MENUS } from '../../content/menus.js';
import { byLocale, say } from '../../content/text.js';
import { isRecord, refuse } from '../http.js';

/** The two English texts that the console edits. */
export interface Edits {
  /** Empty for none. */
  announcement: string;
  /** The label of the navigation's link to the stories. */
  stories: string;
}

export const unedited = (): Edits => ({ announcement: say(ANNOUNCEMENT, 'en'), stories: 'Stories' });

const LONGEST = 300;

/** Applies the texts that an editor has changed, all or none. `before` has each as they found it. */
export function publish(edits: Edits, { before, ...given }: Record<string, unknown>): void {
  const changes = (['announcement', 'stories'] as const).flatMap((name) => {
    if (given[name] === undefined) return [];
    const text = String(given[name]).trim();
    if (text.length > LONGEST)
      refuse(400, `A text may have ${LONGEST} characters, and this one has ${text.length}.`);
    if (!text && name === 'stories') refuse(400, 'The menu item needs a text.');
    return [[name, text] as const];
  });
  const theirs = changes
    .filter(([name, text]) => isRecord(before) && before[name] !== edits[name] && text !== edits[name])
    .map(([name]) => `“${edits[name]}”`);
  if (theirs.length)
    refuse(409, `Somebody else has just published ${theirs.join(' and ')}. Publish again to replace that.`);
  Object.assign(edits, Object.fromEntries(changes));
}

/** The content file. A text that was edited has no translations, and shows in every language. */
export function contentOf({ announcement, stories }: Edits): Content {
  const first = unedited();
  const text = announcement === first.announcement ? byLocale(ANNOUNCEMENT) : announcement;
  const relabelled = MENUS.navigation?.map((item) =>
    item === 'stories' ? { link: item, label: stories } : item,
  );
  return {
    announcement: text ? { text, href: '/sell/', dismissible: true } : null,
    navigation: stories === first.stories ? undefined : relabelled,
  };
}
