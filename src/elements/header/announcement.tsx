import { atom } from 'jotai/vanilla';
import type { ReactNode } from 'react';
import { YEAR } from '../../core/cookies/header.js';
import { watch } from '../../core/lib/store.js';
import {
  dismissedIds,
  isDismissed,
  isOnNow,
  type LocalAnnouncement,
  announcementOf,
} from '../../core/site/announcement.js';
import type { Site } from '../../core/site/site.js';
import { keepNumbers } from '../../i18n/direction.js';
import type { Action, Connection, Source } from '../runtime/definition.js';
import { directionOfText } from '../ui/given-text.js';
import { Icon } from '../ui/icon.js';

export function Announcement({
  site,
  announcement,
}: {
  site: Site;
  announcement: LocalAnnouncement;
}): ReactNode {
  const { id, href, dismissible } = announcement;
  const text = keepNumbers(announcement.text);
  return (
    // By these private parts, reserve.js hides one in a cached page that has ended or was dismissed.
    <div className="notice" part={`_notice _${id}`}>
      <p part="announcement" dir={directionOfText(text, site)}>
        {href ? (
          <a className="link" href={href}>
            {text}
          </a>
        ) : (
          text
        )}
      </p>
      {dismissible && (
        <button type="button" aria-label={site.t('announcementDismiss')} data-action="dismiss">
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

/** Set when an announcement starts or ends, to have the header drawn again. */
const lastChange = atom(0);

export function announcementToShow({ shell, get, site }: Source): LocalAnnouncement | undefined {
  const announcement = announcementOf(site);
  get(lastChange);
  return announcement &&
    isOnNow(announcement, shell.env.now()) &&
    !isDismissed(announcement, get(shell.cookies.text('announcement-dismissed')))
    ? announcement
    : undefined;
}

/** A timer stands still while a device sleeps, so a long wait is taken in short steps. */
const LONGEST_STEP = 5000;

export function followSchedule({ runtime, shell: { store, page }, site, signal }: Connection): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function wait(): void {
    clearTimeout(timer);
    const { from = '', until = '' } = site().brand.announcement ?? {};
    const next = [from, until].map(Date.parse).find((time) => time > Date.now());
    if (!next) return;
    timer = setTimeout(
      () => {
        if (Date.now() >= next) store.set(lastChange, Date.now());
        wait();
      },
      Math.min(next - Date.now(), LONGEST_STEP),
    );
  }
  // The header's brand may change with the page's, or by its own attribute.
  for (const changed of [page.site, runtime.elements]) watch<unknown>(store, changed, wait, signal);
  signal.addEventListener('abort', () => clearTimeout(timer));
}

const REMEMBERED_DISMISSALS = 8;

export const dismiss: Action = ({ shell, site, root }) => {
  // The focus would otherwise be lost with the button.
  root.querySelector<HTMLElement>('[part=logo]')?.focus({ preventScroll: true });
  shell.updateCookie('announcement-dismissed', YEAR, (cookie) =>
    [announcementOf(site())?.id, ...dismissedIds(cookie)].slice(0, REMEMBERED_DISMISSALS).join('.'),
  );
};
