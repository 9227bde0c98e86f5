import { declineNewsletter } from '../../core/newsletter/subscribe.js';
import type { Action, Source } from '../runtime/definition.js';
import formCss from './form.css?inline';
import { submitNewsletter } from './form.js';
import css from './newsletter.css?inline';
import type { NewsletterProps } from './view.js';

export const newsletterCss = css + formCss;

export const newsletterProps = ({ shell, get, site, isFirst }: Source): NewsletterProps => ({
  site,
  signup: get(shell.newsletter.signup),
  closed: get(shell.maintenance) === 'full',
  bannerShown: get(shell.newsletter.bannerShown) && isFirst(),
});

export const newsletterActions: Record<string, Action> = {
  subscribe: ({ shell }, event) => submitNewsletter(shell, event),
  popup: ({ runtime, attributes }) => runtime.openModal('NEWSLETTER', {}, attributes()),
  dismiss: ({ shell }) => declineNewsletter(shell),
};
