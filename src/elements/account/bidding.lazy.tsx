import { type ReactNode, useEffect } from 'react';
import type { Modal } from '../../core/modals/state.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import { Dialog } from '../ui/dialog.lazy.js';
import { useScreen } from '../ui/screen.lazy.js';
import { onwardUrlOf } from './feature.js';

/** Shows the page's slotted content, or else a link onward. The bidding itself is the page's. */
export function Content({ modal }: { modal: Modal }): ReactNode {
  const { name, props } = modal;
  const { shell, site, t } = useScreen();
  const signIn = useAtomValue(shell.store, shell.auth.signIn);
  // The form may hold the last customer's bid, which the next must neither see nor send.
  const isInDoubt = signIn.lastCustomerId !== undefined && signIn.name === 'identifying';
  const bidding = name === 'BID_NOW';
  const href = onwardUrlOf(modal);

  useEffect(() => {
    if (props.href !== undefined && !href)
      shell.env.warn({ path: `${name} href`, value: props.href, expected: 'an http(s) URL or a path' });
  }, [shell, name, props.href, href]);
  useEffect(() => {
    const { store, auth, modals } = shell;
    let customerId = store.get(auth.user)?.customerId;
    function closeUnlessSameCustomer(): void {
      const { name, customer } = store.get(auth.signIn);
      customerId ??= customer?.customerId;
      // While the holder of the cookies is in doubt, it waits for the user call.
      const isSame = name === 'identifying' || customer?.customerId === customerId;
      const stays = isSame && name !== 'guest' && name !== 'leaving';
      if (!stays && store.get(modals.active) === modal) modals.show(null);
    }
    // A moment later, since the notice of an ended session takes this modal's place and leads back to it.
    return store.sub(auth.signIn, () => queueMicrotask(closeUnlessSameCustomer));
  }, [shell, modal]);

  return (
    <Dialog
      title={
        typeof props.title === 'string' && props.title ? props.title : t(bidding ? 'bidNow' : 'registerNow')
      }
    >
      {isInDoubt && <p role="status">{site.t('loading')}</p>}
      <div hidden={isInDoubt}>
        <slot name={bidding ? 'bid-now' : 'register-now'}>
          {href && (
            <a className="button wide" href={href}>
              {t('continue')}
            </a>
          )}
        </slot>
      </div>
    </Dialog>
  );
}
