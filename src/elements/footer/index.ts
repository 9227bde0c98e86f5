import { declineNewsletter } from '../../core/newsletter/subscribe.js';
import type { Definition } from '../base/definition.js';
import { cookieSettings } from '../consent/settings.js';
import formCss from '../ui/newsletter-form.css?inline';
import { submitNewsletter } from '../ui/newsletter-form.js';
import css from './footer.css?inline';
import { FooterView, type FooterProps } from './view.js';

/**
 * The site's footer: newsletter form and banner, links, social links and copyright.
 *
 * @slot logo - Replaces the wordmark, inside the link to the home page.
 * @csspart footer - The whole footer.
 * @csspart newsletter - The band with the newsletter form.
 * @csspart banner - The floating newsletter banner.
 * @csspart links - The columns of links.
 * @csspart logo - The link to the home page.
 * @csspart social - The social links.
 * @csspart copyright - The copyright line.
 * @fires bh-navigate
 */
export const footer: Definition<FooterProps> = {
  tag: 'bh-footer',
  attributes: [],
  css: css + formCss,
  view: FooterView,
  container: ({ shell, get, site, isFirst }) => ({
    site,
    year: new Date().getFullYear(),
    hasWeChat: !!get(shell.config).weChat,
    signup: get(shell.newsletter.signup),
    closed: get(shell.maintenance) === 'full',
    bannerShown: get(shell.newsletter.bannerShown) && isFirst(),
  }),
  actions: {
    cookieSettings,
    subscribe: submitNewsletter,
    weChat: ({ shell, attributes }) => shell.openModal('WECHAT', {}, attributes()),
    popup: ({ shell, attributes }) => shell.openModal('NEWSLETTER', {}, attributes()),
    dismiss: ({ shell }) => declineNewsletter(shell),
  },
};
