import type { ReactNode } from 'react';
import { NewsletterForm } from '../ui/newsletter-form.js';
import type { FooterProps } from './view.js';

export function NewsletterBand({ site, signup, closed }: FooterProps): ReactNode {
  return (
    <div className="band" part="newsletter">
      <h2>{site.t('newsletterTitle')}</h2>
      {closed ? <p>{site.t('unavailable')}</p> : <NewsletterForm site={site} signup={signup} name="footer" />}
    </div>
  );
}

export function NewsletterBanner({ site: { t } }: FooterProps): ReactNode {
  return (
    <section className="card invitation" part="banner" popover="manual" aria-label={t('newsletterTitle')}>
      <h2>{t('newsletterTitle')}</h2>
      <button className="button" type="button" aria-haspopup="dialog" data-action="popup">
        {t('formSubmit')}
      </button>
      <button className="link" type="button" data-action="dismiss">
        {t('noThanks')}
      </button>
    </section>
  );
}
