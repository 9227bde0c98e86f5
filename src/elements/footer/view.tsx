import type { ReactNode } from 'react';
import type { Signup } from '../../core/newsletter/state.js';
import { linkUrl, SOCIAL_NETWORKS } from '../../core/routes/links.js';
import type { Site } from '../../core/site.js';
import { LANGUAGE_TAGS } from '../../i18n/locales.js';
import { Logo } from '../ui/logo.js';
import { NewsletterBand, NewsletterBanner } from './newsletter.js';

export interface FooterProps {
  site: Site;
  year: number;
  hasWeChat: boolean;
  signup: Signup;
  /** Under full maintenance a notice stands in for the newsletter. */
  closed: boolean;
  bannerShown: boolean;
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
  const { site, year } = props;
  const { t } = site;
  return (
    <footer part="footer" lang={LANGUAGE_TAGS[site.locale]}>
      <NewsletterBand {...props} />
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
      {props.bannerShown && <NewsletterBanner {...props} />}
    </footer>
  );
}
