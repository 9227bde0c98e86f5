import type { ReactNode } from 'react';
import { languageUrl } from '../../core/routes/languages.js';
import { linkUrl } from '../../core/routes/links.js';
import { loginUrl } from '../../core/routes/login.js';
import { LANGUAGE_NAMES, LANGUAGE_TAGS, LOCALES } from '../../i18n/locales.js';
import { Icon } from '../ui/icon.js';
import type { HeaderProps } from './view.js';

export function LanguageMenu({ site, address }: HeaderProps): ReactNode {
  const current = LANGUAGE_NAMES[site.locale];
  return (
    <details>
      <summary className="picker" aria-label={`${site.t('language')}: ${current}`}>
        {current}
        <Icon name="chevron" />
      </summary>
      <ul>
        {LOCALES.map((locale) => (
          <li key={locale}>
            <a
              href={languageUrl(site, locale, address)}
              lang={LANGUAGE_TAGS[locale]}
              hrefLang={LANGUAGE_TAGS[locale]}
              aria-current={locale === site.locale || undefined}
              data-action="language"
            >
              {LANGUAGE_NAMES[locale]}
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
    <a key={name} className={name} href={href} data-action={name}>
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
