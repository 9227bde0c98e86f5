import { declineNewsletter } from '../../core/newsletter/subscribe.js';
import type { Action, Source } from '../runtime/definition.js';
import formCss from './form.css?inline';
import { submitNewsletter } from './form.js';
import css from './newsletter.css?inline';
import type { NewsletterProps } from './view.js';

export const newsletterCss = css + formCss;

export const newsletterProps = ({ shell, get, site, isFirst }: Source): NewsletterProps => ({
  site,
  // Until a form is used on this page, someone who subscribed earlier is told so, and not asked again.
  signup:
    !get(shell.newsletter.signup).form && get(shell.cookies.text('newsletter-subscribed'))
      ? { status: 'SUCCESS' }
      : get(shell.newsletter.signup),
  closed: get(shell.maintenance) === 'full',
  bannerShown: get(shell.newsletter.bannerShown) && isFirst(),
});

export const newsletterActions: Record<string, Action> = {
  subscribe: ({ shell }, event) => submitNewsletter(shell, event),
  popup: ({ runtime, attributes }) => runtime.openModal('NEWSLETTER', {}, attributes()),
  dismiss: ({ shell }) => declineNewsletter(shell),
};
