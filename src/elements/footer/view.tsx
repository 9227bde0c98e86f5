import type { ReactNode } from 'react';
import { SOCIAL_NETWORKS } from '../../core/config/links.js';
import { linkUrl } from '../../core/site/links.js';
import type { Site } from '../../core/site/site.js';
import { NewsletterBand, NewsletterBanner, type NewsletterProps } from '../newsletter/view.js';
import { Logo } from '../ui/logo.js';

export interface FooterProps {
  site: Site;
  year: number;
  hasWeChat: boolean;
  newsletter: NewsletterProps;
}

const COLUMNS = [
  ['footerCompany', ['about', 'contacts', 'careers', 'press']],
  ['footerBuying', ['howToBuy', 'catalogues', 'help']],
  ['footerLegal', ['privacy', 'terms', 'modernSlavery']],
] as const;

function ActionItem({ action, label }: { action: string; label: string }): ReactNode {
  return (
    <li>
      <button type="button" aria-haspopup="dialog" data-action={action}>
        {label}
      </button>
    </li>
  );
}

function SocialLinks({ site, hasWeChat }: FooterProps): ReactNode {
  return (
    <div className="social" part="social">
      <h2>{site.t('footerSocial')}</h2>
      <ul>
        {SOCIAL_NETWORKS.map((network) => (
          <li key={network}>
            <a
              href={linkUrl(site, network.toLowerCase() as Lowercase<typeof network>)}
              target="_blank"
              rel="noopener"
            >
              {network}
            </a>
          </li>
        ))}
        {hasWeChat && <ActionItem action="weChat" label={site.t('weChatName')} />}
      </ul>
    </div>
  );
}

export function FooterView(props: FooterProps): ReactNode {
  const { site, year, newsletter } = props;
  const { t } = site;
  return (
    <footer part="footer" lang={site.tag}>
      <NewsletterBand {...newsletter} />
      <div className="columns" part="links">
        <Logo site={site} />
        {COLUMNS.map(([title, names]) => (
          <div key={title}>
            <h2>{t(title)}</h2>
            <ul>
              {names.map((name) => (
                <li key={name}>
                  <a href={linkUrl(site, name)}>{t(name)}</a>
                </li>
              ))}
              {title === 'footerLegal' && <ActionItem action="cookieSettings" label={t('cookieSettings')} />}
            </ul>
          </div>
        ))}
        <SocialLinks {...props} />
      </div>
      <p className="copyright" part="copyright">
        {t('copyright', { year, name: site.brand.name })}
      </p>
      {newsletter.bannerShown && <NewsletterBanner {...newsletter} />}
    </footer>
  );
}
