import type { ReactNode } from 'react';
import type { Maintenance } from '../../core/config/maintenance.js';
import { localText } from '../../core/config/texts.js';
import type { Address } from '../../core/env/address.js';
import { languageUrl, offeredLocales } from '../../core/site/languages.js';
import { linkUrl, siteUrl, splitPage } from '../../core/site/links.js';
import { loginUrl } from '../../core/site/login.js';
import { accountMenuOf, resolveItems } from '../../core/site/menus.js';
import type { Site } from '../../core/site/site.js';
import { tagOf } from '../../i18n/locales.js';
import { CurrencyButton } from '../currency/index.js';
import { GivenText, isolated } from '../ui/given-text.js';
import { Icon } from '../ui/icon.js';
import { Logo } from '../ui/logo.js';
import { MenuList } from '../ui/menu.js';
import type { LocalAnnouncement } from '../../core/site/announcement.js';
import { Announcement } from './announcement.js';
import { Navigation } from './navigation.js';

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
  announcement: LocalAnnouncement | undefined;
  navigating: boolean;
  skipTo: string;
  /** Whether the compact row shows the navigation that it has no room for. Unset where the header is not sticky. */
  unfolded: boolean | undefined;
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
        <span>{name ? <GivenText text={name} site={site} /> : title}</span>
        <Icon name="chevron" />
      </summary>
      <MenuList site={site} items={accountMenuOf(site)} />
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
      <GivenText text={label} site={site} />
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
            <GivenText
              text={t(maintenance === 'full' ? 'maintenanceFull' : 'maintenancePartial')}
              site={site}
            />
          </p>
        )}
      </div>
      {untranslated && <LanguageBanner {...props} />}
    </>
  );
}

function Search({ site }: HeaderProps): ReactNode {
  const label = site.t('search');
  const scopes = site.brand.search?.scopes ?? [];
  return (
    <form
      className="search"
      part="search"
      role="search"
      action={linkUrl(site, 'search')}
      acceptCharset="utf-8"
      data-action="submitSearch"
    >
      <input type="search" name="query" aria-label={label} placeholder={label} />
      {scopes.length > 0 && (
        <select name="scope" aria-label={site.t('searchScope')}>
          {scopes.map((scope, index) => (
            <option key={index} value={scope.value}>
              {isolated(localText(scope.label, site), site)}
            </option>
          ))}
        </select>
      )}
      {scopes.length > 0 && <Icon name="chevron" />}
      {/* Without this, Safari gives a pressed button no focus, and the compact row's search would fold under the press. */}
      <button aria-label={label} tabIndex={0}>
        <Icon name="search" />
      </button>
    </form>
  );
}

function Controls(props: HeaderProps): ReactNode {
  const { site, unfolded } = props;
  return (
    <>
      <Search {...props} />
      {unfolded !== undefined && (
        <button className="fold" type="button" aria-expanded={unfolded} data-action="fold">
          {site.t('menu')}
          <Icon name={unfolded ? 'close' : 'menu'} />
        </button>
      )}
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
  const { site, simple, announcement, navigating, skipTo } = props;
  return (
    <header part="header" lang={site.tag} dir={site.dir}>
      <a className="skip" href={`#${skipTo}`} data-action="skip">
        {site.t('skip')}
      </a>
      <slot className="announcement" name="announcement">
        {announcement && <Announcement site={site} announcement={announcement} />}
      </slot>
      <Banners {...props} />
      <div className={simple ? 'bar simple' : 'bar'}>
        <Logo site={site} overlayLogo={site.brand.overlayLogo} />
        {simple ? <AccountLinks {...props} /> : <Controls {...props} />}
        <slot className="own-tools" name="tools" />
      </div>
      <div>{navigating && <div className="progress" part="progress" />}</div>
    </header>
  );
}
