import type { ReactNode } from 'react';
import { languageUrl, offeredLocales } from '../../core/site/languages.js';
import { loginUrl } from '../../core/site/login.js';
import { accountMenuOf, resolveItems } from '../../core/site/menus.js';
import { tagOf } from '../../i18n/locales.js';
import { Icon } from '../ui/icon.js';
import { MenuList } from '../ui/menu.js';
import type { HeaderProps } from './props.js';

export function LanguageMenu({ site, address }: HeaderProps): ReactNode {
  const current = site.locales.get(site.locale)?.name;
  return (
    <details className="dropdown" name="menu">
      <summary className="picker" aria-label={`${site.t('language')}: ${current}`}>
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
      <summary className="picker" aria-label={name ? `${title}: ${name}` : title} data-refocus>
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

export function AccountLinks(props: HeaderProps): ReactNode {
  return (
    <div className="visitor" part="account">
      <AccountControls {...props} />
    </div>
  );
}
