import type { ReactNode } from 'react';
import { footerOf, legalOf, socialOf } from '../../core/site/menus.js';
import type { Site } from '../../core/site/site.js';
import { NewsletterBand, NewsletterBanner, type NewsletterProps } from '../newsletter/view.js';
import { Logo } from '../ui/logo.js';
import { MenuGroup, MenuLink, MenuList } from '../ui/menu.js';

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
            <MenuLink item={item} newTab />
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

export function FooterView(props: FooterProps): ReactNode {
  const { site, simple, year, newsletter } = props;
  const copyright = (
    <p className="copyright" part="copyright">
      {site.t('copyright', { year, name: site.brand.name })}
    </p>
  );
  if (simple) {
    return (
      <footer className="simple" part="footer" lang={site.tag}>
        <div part="links">
          <MenuList items={legalOf(site)} />
        </div>
        {copyright}
      </footer>
    );
  }
  return (
    <footer part="footer" lang={site.tag}>
      <NewsletterBand {...newsletter} />
      <div className="columns" part="links">
        <Logo site={site} />
        {footerOf(site).map((column, index) => (
          <div key={index}>
            <MenuGroup item={column} />
          </div>
        ))}
        <SocialLinks {...props} />
      </div>
      {copyright}
      {newsletter.bannerShown && <NewsletterBanner {...newsletter} />}
    </footer>
  );
}
