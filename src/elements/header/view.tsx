import type { ReactNode } from 'react';
import type { Maintenance } from '../../core/config/maintenance.js';
import type { Address } from '../../core/env/address.js';
import { languageUrl, offeredLocales } from '../../core/site/languages.js';
import { linkUrl, siteUrl, splitPage } from '../../core/site/links.js';
import { loginUrl } from '../../core/site/login.js';
import { accountMenuOf, type Item, navigationOf, resolveItems } from '../../core/site/menus.js';
import type { Site } from '../../core/site/site.js';
import { tagOf } from '../../i18n/locales.js';
import { CurrencyButton } from '../currency/index.js';
import { Icon } from '../ui/icon.js';
import { Logo } from '../ui/logo.js';
import { MenuLink, MenuList, ItemLabel } from '../ui/menu.js';
import type { Notice } from '../../core/site/announcement.js';
import { Announcement } from './announcement.js';

export interface HeaderProps {
  site: Site;
  address: Address;
  simple: boolean;
  loggedIn: boolean;
  /** Whatever the API gave, once it has. */
  firstName: unknown;
  /** Whether logging in and registering happen on pages of their own, which need the way back. */
  redirects: boolean;
  currency: string | null;
  maintenance: Maintenance;
  untranslated: boolean;
  notice: Notice | undefined;
  navigating: boolean;
  skipTo: string;
}

/** The labels that surely fit on one row at the narrowest desktop width, in letters, with three for each gap. */
const ROW_LENGTH = 124;

/** All of the header's `details` share a name, so that the browser keeps one open at most. */
function Panel({ site, item }: { site: Site; item: Item }): ReactNode {
  return (
    <details name="menu">
      <summary className="tab" aria-current={item.current || undefined}>
        <ItemLabel item={item} />
        <Icon name="chevron" />
      </summary>
      <div className="panel">
        {item.href && (
          <a className="overview" href={item.href}>
            <span>{`${item.label} `}</span>
            <span className="link">{site.t('viewAll')}</span>
          </a>
        )}
        <MenuList items={item.children} />
      </div>
    </details>
  );
}

export function Navigation({ site, address }: HeaderProps): ReactNode {
  const items = navigationOf(site, address);
  // Spread over the width, a few items or a short second row would look scattered.
  const spread = items.length > 5 && items.reduce((sum, { label }) => sum + label.length + 3, 0) < ROW_LENGTH;
  return (
    <nav part="navigation" aria-label={site.t('navigation')}>
      <ul className={spread ? 'tabs spread' : 'tabs'}>
        {items.map((item, index) => (
          <li key={index}>
            {item.children.length ? (
              <Panel site={site} item={item} />
            ) : (
              <MenuLink className="tab" item={item} />
            )}
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function LanguageMenu({ site, address }: HeaderProps): ReactNode {
  const current = site.locales.get(site.locale)?.name ?? site.locale;
  return (
    <details className="dropdown" name="menu">
      <summary
        className="picker"
        aria-label={site.t('labelAndValue', { label: site.t('language'), value: current })}
      >
        {current}
        <Icon name="chevron" />
      </summary>
      <ul>
        {offeredLocales(site).map((locale) => (
          <li key={locale}>
            <a
              href={languageUrl(site, locale, address)}
              lang={tagOf(locale, site.locales)}
              hrefLang={tagOf(locale, site.locales)}
              aria-current={locale === site.locale || undefined}
              data-action="language"
            >
              {site.locales.get(locale)?.name}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}

function AccountMenu({ site, firstName }: HeaderProps): ReactNode {
  const title = site.t('account');
  const name = typeof firstName === 'string' && firstName.trim();
  return (
    <details className="dropdown" name="menu">
      <summary
        className="picker"
        aria-label={name ? site.t('labelAndValue', { label: title, value: name }) : title}
        data-refocus
      >
        <span>{name || title}</span>
        <Icon name="chevron" />
      </summary>
      <MenuList items={accountMenuOf(site)} />
    </details>
  );
}

function AccountControls(props: HeaderProps): ReactNode {
  const { site, address, loggedIn, redirects, maintenance } = props;
  if (maintenance === 'full') return <p>{site.t('unavailable')}</p>;
  if (loggedIn && site.brand.accountMenu) return <AccountMenu {...props} />;
  const items = loggedIn ? accountMenuOf(site) : resolveItems(site, ['login', 'register']);
  // Each link has a class of its own, so that signing in replaces them instead of moving them.
  return items.map(({ name, label, href }, index) => (
    <a
      key={name}
      className={name}
      href={name === 'login' || (redirects && name === 'register') ? loginUrl(site, address, name) : href}
      data-action={name}
      data-refocus={index > 0 || undefined}
    >
      {label}
    </a>
  ));
}

function AccountLinks(props: HeaderProps): ReactNode {
  return (
    <div className="visitor" part="account">
      <AccountControls {...props} />
    </div>
  );
}

/** It names the language itself, since one that lacks this text gets the English. */
function LanguageBanner({ site, address }: HeaderProps): ReactNode {
  const { locale = '', path } = splitPage(site, address.path);
  const home = linkUrl(site, 'home');
  return (
    <p className="banner" part="banner">
      <span>{site.t('untranslated', { language: site.locales.get(locale)?.name ?? locale })}</span>
      {siteUrl(site, path) !== home && (
        <a className="link" href={home}>
          {site.t('untranslatedAction')}
        </a>
      )}
    </p>
  );
}

function Banners(props: HeaderProps): ReactNode {
  const { site, maintenance, untranslated } = props;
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
      {untranslated && <LanguageBanner {...props} />}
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
  const { site, simple, notice, navigating, skipTo } = props;
  return (
    <header part="header" lang={site.tag} dir={site.dir}>
      <a className="skip" href={`#${skipTo}`} data-action="skip">
        {site.t('skip')}
      </a>
      <slot className="announcement" name="announcement">
        {notice && <Announcement site={site} notice={notice} />}
      </slot>
      <Banners {...props} />
      <div className={simple ? 'bar simple' : 'bar'}>
        <Logo site={site} />
        {simple ? <AccountLinks {...props} /> : <Controls {...props} />}
        <slot className="own-tools" name="tools" />
      </div>
      <div>{navigating && <div className="progress" part="progress" />}</div>
    </header>
  );
}
