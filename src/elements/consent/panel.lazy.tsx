import { type ReactNode, useState } from 'react';
import { type Described, describeGroups } from '../../core/consent/catalogue.lazy.js';
import type { Switches } from '../../core/consent/cookie.js';
import { linkUrl } from '../../core/site/links.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import { Dialog } from '../ui/dialog.lazy.js';
import { GivenText } from '../ui/given-text.js';
import { useScreen } from '../ui/screen.lazy.js';

export { default as css } from './panel.css?inline';

function CookieList({ id, cookies }: Described): ReactNode {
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
      <summary aria-describedby={`${id}-label`}>{t('consentCookies', { total: cookies.length })}</summary>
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

interface SwitchProps {
  item: Described;
  isOn: boolean;
  /** Some of a group's services differ from it. */
  isMixed?: boolean;
  isFixed: boolean;
  note?: string | false;
  onChange(isOn: boolean): void;
}

/** A group or a service, with its switch and its cookies. */
function Switch({ item, isOn, isMixed = false, isFixed, note, onChange }: SwitchProps): ReactNode {
  const { site } = useScreen();
  const { id, label, description, cookies } = item;
  return (
    <>
      <label>
        <span id={`${id}-label`}>
          <GivenText text={label} site={site} />
        </span>
        <input
          type="checkbox"
          name={id}
          checked={isOn}
          disabled={isFixed}
          aria-describedby={`${id}-text`}
          // The mixed state has no attribute.
          ref={(input) => void (input && (input.indeterminate = isMixed))}
          onChange={({ target }) => onChange(target.checked)}
        />
      </label>
      <p id={`${id}-text`}>
        <GivenText text={description} site={site} />
        {note && ` ${note}`}
      </p>
      {cookies.length > 0 && <CookieList {...item} />}
    </>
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
  const mayListOthers = groups.some(
    ({ id, services }) =>
      id !== 'C0001' &&
      (config.consent?.cookies?.[id]?.length || services.some(({ cookies }) => cookies.length)),
  );
  const change = (items: Described[], isOn: boolean): void =>
    setChanges({ ...changes, ...Object.fromEntries(items.map(({ id }) => [id, isOn])) });
  const switched = Object.keys(changes).filter((id) => changes[id]);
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
        {groups.map((group) => (
          <li key={group.id} className="group">
            <Switch
              item={group}
              isOn={!!switches[group.id]}
              isMixed={group.services.some(({ id }) => switches[id] !== switches[group.id])}
              isFixed={group.id === 'C0001'}
              note={group.id === 'C0004' && shell.env.globalPrivacyControl && t('consentPrivacySignal')}
              onChange={(isOn) => change([group, ...group.services], isOn)}
            />
            {group.services.length > 0 && (
              <ul className="services" aria-labelledby={`${group.id}-label`}>
                {group.services.map((service) => (
                  <li key={service.id}>
                    <Switch
                      item={service}
                      isOn={!!switches[service.id]}
                      isFixed={group.id === 'C0001'}
                      onChange={(isOn) => change([service], isOn)}
                    />
                  </li>
                ))}
              </ul>
            )}
          </li>
        ))}
      </ul>
      {mayListOthers && <p className="limit">{t('consentOtherSites')}</p>}
      <div className="actions">
        {button('button quiet', site.t('consentReject'), () => consent.chooseAll(false, 'visitor'))}
        {button('button quiet', site.t('consentAccept'), () => consent.chooseAll(true, 'visitor', switched))}
        {button('button', t('consentSave'), () => consent.choose(switches, 'visitor', switched))}
      </div>
    </Dialog>
  );
}
