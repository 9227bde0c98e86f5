import type { ReactNode } from 'react';
import { declineNewsletter } from '../../core/newsletter/subscribe.js';
import { useAtomValue } from '../base/use-atom-value.lazy.js';
import { useScreen } from '../modal-host/screen.lazy.js';
import { Dialog } from '../ui/dialog.lazy.js';
import { NewsletterForm } from '../ui/newsletter-form.js';

export function NewsletterPopup(): ReactNode {
  const { shell, site } = useScreen();
  const signup = useAtomValue(shell.store, shell.newsletter.signup);
  const closed = useAtomValue(shell.store, shell.maintenance) === 'full';
  const decline = (): void => {
    declineNewsletter(shell);
    shell.modals.show(null);
  };
  return (
    <Dialog title={site.t('newsletterTitle')}>
      {closed ? (
        <p>{site.t('maintenanceFull')}</p>
      ) : (
        <NewsletterForm site={site} signup={signup} name="popup" />
      )}
      {!closed && signup.status !== 'SUCCESS' && (
        <p className="aside">
          <button className="link" type="button" onClick={decline}>
            {site.t('noThanks')}
          </button>
        </p>
      )}
    </Dialog>
  );
}
