import { YEAR } from '../../core/cookies/names.js';
import type { Definition } from '../base/definition.js';
import { cookieSettings } from '../consent/settings.js';
import formCss from '../ui/newsletter-form.css?inline';
import { submitNewsletter } from '../ui/newsletter-form.js';
import css from './footer.css?inline';
import { FooterView, type FooterProps } from './view.js';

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
    dismiss: ({ shell }) => shell.setCookies(['banner-dismissed', 'true', YEAR]),
  },
};
