import { type ReactNode, useState } from 'react';
import { type DescribedCookie, describeGroups } from '../../core/consent/catalogue.lazy.js';
import type { Switches } from '../../core/consent/cookie.js';
import { linkUrl } from '../../core/site/links.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import { Dialog } from '../ui/dialog.lazy.js';
import { GivenText } from '../ui/given-text.js';
import { useScreen } from '../ui/screen.lazy.js';

export { default as css } from './panel.css?inline';

function CookieList({ cookies, group }: { cookies: DescribedCookie[]; group: string }): ReactNode {
  const { site, t } = useScreen();
  const fact = (term: string, value: string): ReactNode =>
    value && (
      <div>
        <dt>{term}</dt>
        <dd>
          <GivenText text={value} site={site} />
        </dd>
      </div>
    );
  return (
    <details>
      <summary aria-describedby={`${group}-label`}>{t('consentCookies', { total: cookies.length })}</summary>
      <ul className="cookies">
        {cookies.map(({ name, provider, purpose, duration }, index) => (
          <li key={index}>
            <b translate="no" dir="ltr">
              {name}
            </b>
            {purpose && (
              <div>
                <GivenText text={purpose} site={site} />
              </div>
            )}
            <dl>
              {fact(t('consentProvider'), provider)}
              {fact(t('consentDuration'), duration)}
            </dl>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Content(): ReactNode {
  const { shell, site, t } = useScreen();
  const { store, consent } = shell;
  const [changes, setChanges] = useState<Switches>({});
  const switches = { ...useAtomValue(store, consent.groups), ...changes };
  const config = useAtomValue(store, shell.config);
  const groups = describeGroups(config, site, t);
  const [model, open, owned] = [
    useAtomValue(store, consent.model),
    useAtomValue(store, consent.open),
    useAtomValue(store, consent.owned),
  ];
  const isNotice = owned && model !== 'opt-in' && open.length > 0;
  // A listed cookie does not say whose site sets it.
  const mayListOthers = Object.entries(config.consent?.cookies ?? {}).some(
    ([id, listed]) => id !== 'C0001' && listed?.length,
  );
  const button = (className: string, label: string, decide: () => void): ReactNode => (
    <button
      className={className}
      type="button"
      onClick={() => {
        decide();
        shell.modals.show(null);
      }}
    >
      {label}
    </button>
  );

  return (
    <Dialog className="consent" title={site.t('cookieSettings')} holdsWork={Object.keys(changes).length > 0}>
      <p className="lead">
        {t(isNotice ? 'consentPanelNoticeText' : 'consentPanelText')}{' '}
        <a className="link" href={linkUrl(site, 'privacy')}>
          {site.t('privacy')}
        </a>
      </p>
      <ul>
        {groups.map(({ id, label, description, cookies }) => (
          <li key={id} className="group">
            <label>
              <span id={`${id}-label`}>
                <GivenText text={label} site={site} />
              </span>
              <input
                type="checkbox"
                name={id}
                checked={!!switches[id]}
                disabled={id === 'C0001'}
                aria-describedby={`${id}-text`}
                onChange={({ target }) => setChanges({ ...changes, [id]: target.checked })}
              />
            </label>
            <p id={`${id}-text`}>
              <GivenText text={description} site={site} />
              {id === 'C0004' && shell.env.globalPrivacyControl && ` ${t('consentPrivacySignal')}`}
            </p>
            {cookies.length > 0 && <CookieList cookies={cookies} group={id} />}
          </li>
        ))}
      </ul>
      {mayListOthers && <p className="limit">{t('consentOtherSites')}</p>}
      <div className="actions">
        {button('button quiet', site.t('consentReject'), () => consent.chooseAll(false, 'visitor'))}
        {button('button quiet', site.t('consentAccept'), () =>
          consent.chooseAll(true, 'visitor', changes.C0004),
        )}
        {button('button', t('consentSave'), () => consent.choose(switches, 'visitor', true))}
      </div>
    </Dialog>
  );
}
