import type { ReactNode } from 'react';
import { linkUrl } from '../../core/site/links.js';
import type { Site } from '../../core/site/site.js';

export interface ConsentProps {
  site: Site;
  shown: boolean;
}

export function ConsentView({ site, shown }: ConsentProps): ReactNode {
  const { t } = site;
  const button = (
    className: string,
    label: 'consentReject' | 'consentAccept' | 'cookieSettings',
  ): ReactNode => (
    <button className={className} type="button" data-action={label}>
      {t(label)}
    </button>
  );
  return (
    shown && (
      <section
        className="card"
        part="box"
        popover="manual"
        lang={site.tag}
        data-nosnippet=""
        aria-label={t('consentTitle')}
      >
        <h2>{t('consentTitle')}</h2>
        <p>{t('consentText')}</p>
        <div className="choices">
          {button('button', 'consentReject')}
          {button('button', 'consentAccept')}
        </div>
        <div className="more">
          {button('link', 'cookieSettings')}
          <a className="link" href={linkUrl(site, 'privacy')}>
            {t('privacy')}
          </a>
        </div>
      </section>
    )
  );
}
