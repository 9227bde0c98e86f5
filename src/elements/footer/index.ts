import { cookieSettings } from '../consent/settings.js';
import { newsletterActions, newsletterCss, newsletterProps } from '../newsletter/footer-part.js';
import type { CommonAttributes, Definition } from '../runtime/definition.js';
import { isSimple } from '../ui/variant.js';
import css from './footer.css?inline';
import { type FooterProps, FooterView } from './view.js';

export interface FooterAttributes extends CommonAttributes {
  /** `simple` keeps only the legal links, cookie settings and copyright, for checkout and live bidding. */
  variant?: 'simple';
}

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
export const footer: Definition<FooterProps, 'bh-footer', FooterAttributes> = {
  tag: 'bh-footer',
  attributes: ['variant'],
  css: css + newsletterCss,
  view: FooterView,
  container: (source) => ({
    site: source.site,
    simple: isSimple(source.attributes),
    year: new Date().getFullYear(),
    hasWeChat: !!source.get(source.shell.config).weChat,
    newsletter: newsletterProps(source),
  }),
  actions: {
    cookieSettings,
    ...newsletterActions,
    weChat: ({ runtime, attributes }) => runtime.openModal('WECHAT', {}, attributes()),
  },
};
