import type { ReactNode } from 'react';
import { languageUrl, offeredLocales } from '../../core/site/languages.js';
import { linkUrl } from '../../core/site/links.js';
import { loginUrl } from '../../core/site/login.js';
import { tagOf } from '../../i18n/locales.js';
import { Icon } from '../ui/icon.js';
import type { HeaderProps } from './props.js';

export function LanguageMenu({ site, address }: HeaderProps): ReactNode {
  const current = site.locales.get(site.locale)?.name;
  return (
    <details>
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

export function AccountLinks({ site, address, loggedIn, maintenance }: HeaderProps): ReactNode {
  // Each link has a class of its own, so that signing in replaces them instead of moving them.
  const link = (name: 'account' | 'logout' | 'login' | 'register', href = linkUrl(site, name)): ReactNode => (
    <a
      key={name}
      className={name}
      href={href}
      data-action={name}
      data-refocus={name === 'account' || name === 'register' || undefined}
    >
      {site.t(name)}
    </a>
  );
  const links = loggedIn
    ? [link('logout'), link('account')]
    : [link('login', loginUrl(site, address)), link('register')];
  return (
    <div className="visitor" part="account">
      {maintenance === 'full' ? <p>{site.t('unavailable')}</p> : links}
    </div>
  );
}
