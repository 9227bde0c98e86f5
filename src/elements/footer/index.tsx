import type { ReactNode } from 'react';
import { watch } from '../../core/lib/store.js';
import { footerOf, legalOf, socialOf } from '../../core/site/menus.js';
import type { Site } from '../../core/site/site.js';
import { reportUse } from '../analytics/report.js';
import { cookieSettings } from '../consent/settings.js';
import {
  newsletterActions,
  NewsletterBand,
  NewsletterBanner,
  newsletterCss,
  newsletterProps,
  type NewsletterProps,
} from '../newsletter/footer-part.js';
import type { CommonAttributes, Connection, Definition } from '../runtime/definition.js';
import { Logo } from '../ui/logo.js';
import { MenuGroup, MenuLink, MenuList } from '../ui/menu.js';
import { isSimple, variantRule } from '../ui/variant.js';
import css from './footer.css?inline';

export interface FooterProps {
  site: Site;
  simple: boolean;
  year: number;
  hasWeChat: boolean;
  newsletter: NewsletterProps;
}

function SocialLinks({ site, hasWeChat }: FooterProps): ReactNode {
  const items = socialOf(site);
  if (!items.length && !hasWeChat) return null;
  return (
    <div className="social" part="social">
      <h2>{site.t('footerSocial')}</h2>
      <ul>
        {items.map((item, index) => (
          <li key={index}>
            <MenuLink site={site} item={item} newTab />
          </li>
        ))}
        {hasWeChat && (
          <li>
            <button type="button" aria-haspopup="dialog" data-action="weChat">
              {site.t('weChatName')}
            </button>
          </li>
        )}
      </ul>
    </div>
  );
}

function FooterView(props: FooterProps): ReactNode {
  const { site, simple, year, newsletter } = props;
  // These marks do what <bdi> does, so that the full stop of "Aldous & Co." stays with the name.
  const name = site.dir === 'rtl' ? `\u2068${site.brand.name}\u2069` : site.brand.name;
  const ending = (
    <>
      <slot className="extra" name="extra" />
      <p className="copyright" part="copyright">
        {site.t('copyright', { year, name })}
      </p>
    </>
  );
  if (simple) {
    return (
      <footer className="simple" part="footer" lang={site.tag} dir={site.dir}>
        <div part="links">
          <MenuList site={site} items={legalOf(site)} hasBadges />
        </div>
        {ending}
      </footer>
    );
  }
  return (
    <footer part="footer" lang={site.tag} dir={site.dir}>
      <NewsletterBand {...newsletter} />
      <div className="columns" part="links">
        <Logo site={site} />
        {footerOf(site).map((column, index) => (
          <div key={index}>
            <MenuGroup site={site} item={column} hasBadges />
          </div>
        ))}
        <SocialLinks {...props} />
      </div>
      {ending}
      {newsletter.bannerShown && <NewsletterBanner {...newsletter} />}
    </footer>
  );
}

/** A style that is imported as text cannot name a file. */
function locateIcons({ runtime, shell: { store, filesUrl }, root, signal }: Connection): void {
  function locate(): void {
    const sprite = `url("${runtime.locate(store.get, runtime.assets.socialIcons)}")`;
    root.querySelector<HTMLElement>('[data-wrapper]')?.style.setProperty('--_social-icons', sprite);
  }
  watch(store, filesUrl, locate, signal);
}

export interface FooterAttributes extends CommonAttributes {
  /** `simple` keeps only the legal links, cookie settings and copyright, for checkout and live bidding. */
  variant?: 'simple';
}

/**
 * The site's footer: newsletter form and banner, links, social links and copyright.
 *
 * @slot logo - Replaces the wordmark, inside the link to the home page.
 * @slot extra - The page's own markup, above the copyright.
 * @slot captcha - Filled by the shell, with the container that `setCaptchaProvider` gets.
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
  rules: { variant: variantRule },
  setsPageAttributes: true,
  css: css + newsletterCss,
  view: FooterView,
  container: (source) => ({
    site: source.site,
    simple: isSimple(source.attributes),
    year: new Date(source.shell.env.now()).getFullYear(),
    hasWeChat: !!source.get(source.shell.config).weChat,
    newsletter: newsletterProps(source),
  }),
  actions: {
    cookieSettings,
    ...newsletterActions,
    weChat: ({ runtime, attributes }) => runtime.openModal('WECHAT', {}, attributes()),
  },
  connect(connection) {
    reportUse(connection);
    locateIcons(connection);
  },
};
