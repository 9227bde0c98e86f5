import type { ReactNode } from 'react';
import { linkUrl } from '../../core/site/links.js';
import { CurrencyButton } from '../currency/view.js';
import { Icon } from '../ui/icon.js';
import { Logo } from '../ui/logo.js';
import { Navigation } from './navigation.js';
import type { HeaderProps } from './props.js';
import { AccountLinks, LanguageMenu } from './tools.js';

function Banners({ site, maintenance, untranslated }: HeaderProps): ReactNode {
  const { t } = site;
  return (
    <>
      <div role="status">
        {maintenance !== 'off' && (
          <p className="banner maintenance" part="banner">
            {t(maintenance === 'full' ? 'maintenanceFull' : 'maintenancePartial')}
          </p>
        )}
      </div>
      {untranslated && (
        <p className="banner" part="banner">
          <span>{t('untranslated')}</span>
          <a className="link" href={linkUrl(site, 'home')}>
            {t('untranslatedAction')}
          </a>
        </p>
      )}
    </>
  );
}

function Search({ site }: HeaderProps): ReactNode {
  const label = site.t('search');
  return (
    <form
      className="search"
      part="search"
      role="search"
      action={linkUrl(site, 'search')}
      acceptCharset="utf-8"
      data-action="search"
    >
      <input type="search" name="query" aria-label={label} placeholder={label} />
      <button aria-label={label}>
        <Icon name="search" />
      </button>
    </form>
  );
}

function Controls(props: HeaderProps): ReactNode {
  const { site } = props;
  return (
    <>
      <Search {...props} />
      <button className="toggle" type="button" popoverTarget="menu" aria-label={site.t('menu')}>
        <Icon name="menu" />
        <Icon name="close" />
      </button>
      <div className="menu" id="menu" popover="auto">
        <Navigation {...props} />
        <div className="tools">
          {site.brand.hasLanguageMenu && <LanguageMenu {...props} />}
          <CurrencyButton {...props} />
          <AccountLinks {...props} />
        </div>
      </div>
    </>
  );
}

export function HeaderView(props: HeaderProps): ReactNode {
  const { site, simple, navigating, skipTo } = props;
  return (
    <header part="header" lang={site.tag}>
      <a className="skip" href={`#${skipTo}`} data-action="skip">
        {site.t('skip')}
      </a>
      <slot className="announcement" name="announcement" />
      <Banners {...props} />
      <div className={simple ? 'bar simple' : 'bar'}>
        <Logo site={site} />
        {simple ? <AccountLinks {...props} /> : <Controls {...props} />}
      </div>
      <div>{navigating && <div className="progress" part="progress" />}</div>
    </header>
  );
}
