import type { Announcement } from '../config/announcement.js';
import { localText } from '../config/texts.js';
import { fingerprint } from '../lib/values.js';
import { siteUrl } from './links.js';
import type { Site } from './site.js';

/** An announcement in one language. */
export interface LocalAnnouncement extends Announcement {
  text: string;
  /** Changes with the text, and is the same in every language. */
  id: string;
}

export const announcementId = ({ text }: Announcement): string =>
  (fingerprint(typeof text === 'string' ? text : Object.values(text).sort().join()) >>> 0).toString(36);

export function announcementOf(site: Site): LocalAnnouncement | undefined {
  const { announcement } = site.brand;
  if (!announcement) return undefined;
  const { text, href } = announcement;
  return {
    ...announcement,
    id: announcementId(announcement),
    text: localText(text, site),
    href: href && siteUrl(site, href),
  };
}

export const isOnNow = (
  { from = '', until = '' }: Pick<Announcement, 'from' | 'until'>,
  now = Date.now(),
): boolean => !(now < Date.parse(from) || now >= Date.parse(until));

/** The cookie lists several ids, since brands share it and may each have their own announcement. */
export const dismissedIds = (cookie: string | undefined): string[] => cookie?.match(/\w+/g) ?? [];

export const isDismissed = ({ dismissible, id }: LocalAnnouncement, cookie: string | undefined): boolean =>
  !!dismissible && dismissedIds(cookie).includes(id);
