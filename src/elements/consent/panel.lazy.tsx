import { type ReactNode, useState } from 'react';
import { type Consent, CONSENT_GROUPS, consentWhere } from '../../core/config/consent.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import { Dialog } from '../ui/dialog.lazy.js';
import { useScreen } from '../ui/screen.lazy.js';

export function Content(): ReactNode {
  const { shell, site, t } = useScreen();
  const [changes, setChanges] = useState<Partial<Consent>>({});
  const switches = { ...useAtomValue(shell.store, shell.consent.groups), ...changes };
  const choose = (consent: Consent, bySwitch?: boolean): void => {
    shell.consent.choose(consent, bySwitch);
    shell.modals.show(null);
  };

  return (
    <Dialog className="consent" title={site.t('cookieSettings')}>
      <p className="lead">{t('consentPanelText')}</p>
      <ul>
        {CONSENT_GROUPS.map((group) => (
          <li key={group} className="group">
            <label>
              {t(group)}
              <input
                type="checkbox"
                name={group}
                checked={switches[group]}
                disabled={group === 'C0001'}
                aria-describedby={group}
                onChange={({ target }) => setChanges({ ...changes, [group]: target.checked })}
              />
            </label>
            <p id={group}>
              {t(`${group}Text`)}
              {group === 'C0004' && shell.env.globalPrivacyControl && ` ${t('consentPrivacySignal')}`}
            </p>
          </li>
        ))}
      </ul>
      <div className="actions">
        <button className="button quiet" type="button" onClick={() => choose(consentWhere(() => false))}>
          {site.t('consentReject')}
        </button>
        <button
          className="button quiet"
          type="button"
          onClick={() =>
            choose(
              consentWhere(() => true),
              changes.C0004,
            )
          }
        >
          {site.t('consentAccept')}
        </button>
        <button className="button" type="button" onClick={() => choose(switches, true)}>
          {t('consentSave')}
        </button>
      </div>
    </Dialog>
  );
}
