import { type ReactNode, useEffect } from 'react';
import { complaint } from '../../core/config/complaint.js';
import { httpUrl } from '../../core/lib/urls.js';
import type { Modal } from '../../core/modals/state.js';
import { Dialog } from '../ui/dialog.lazy.js';
import { useScreen } from '../ui/screen.lazy.js';

/** Shows the page's slotted content, or else a link onward. The bidding itself is the page's. */
export function Content({ modal }: { modal: Modal }): ReactNode {
  const { name, props } = modal;
  const { shell, t } = useScreen();
  const bidding = name === 'BID_NOW';
  const href = props.href === undefined ? undefined : httpUrl(props.href, location.href)?.href;

  useEffect(() => {
    if (props.href !== undefined && !href)
      shell.env.warn(complaint(`${name} href`, props.href, 'an http(s) URL or a path'));
  }, [shell, name, props.href, href]);
  useEffect(() => {
    const { store, auth, modals } = shell;
    // A moment later, since the notice of an ended session takes this modal's place and leads back to it.
    const closeUnlessSignedIn = (): void =>
      queueMicrotask(() => {
        if (!store.get(auth.user) && store.get(modals.active) === modal) modals.show(null);
      });
    const stops = [auth.loggedIn, auth.user].map((watched) => store.sub(watched, closeUnlessSignedIn));
    return () => stops.forEach((stop) => stop());
  }, [shell, modal]);

  return (
    <Dialog
      title={
        typeof props.title === 'string' && props.title ? props.title : t(bidding ? 'bidNow' : 'registerNow')
      }
    >
      <slot name={bidding ? 'bid-now' : 'register-now'}>
        {href && (
          <a className="button wide" href={href}>
            {t('continue')}
          </a>
        )}
      </slot>
    </Dialog>
  );
}
