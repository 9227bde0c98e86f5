import { atom } from 'jotai/vanilla';
import { type Consent, CONSENT_GROUPS, type ConsentGroup, consentWhere } from '../../core/config/consent.js';
import { watch } from '../../core/lib/store.js';
import { callPage } from '../runtime/call-page.js';
import type { Runtime } from '../runtime/definition.js';
import { createScriptGate } from './gated-scripts.lazy.js';
import { type OneTrustWindow, openConsent } from './settings.js';

/** Google Consent Mode v2. */
const GOOGLE_SIGNALS: Record<string, ConsentGroup> = {
  security_storage: 'C0001',
  analytics_storage: 'C0002',
  functionality_storage: 'C0003',
  personalization_storage: 'C0003',
  ad_storage: 'C0004',
  ad_user_data: 'C0004',
  ad_personalization: 'C0004',
};

const googleSignals = (consent: Consent): object =>
  Object.fromEntries(
    Object.entries(GOOGLE_SIGNALS).map(([signal, group]) => [signal, consent[group] ? 'granted' : 'denied']),
  );

/** As the owner of consent, tells the page of it the way OneTrust would. */
export function signalConsent(runtime: Runtime): void {
  const { shell } = runtime;
  const { env, store, consent } = shell;
  const page = window as OneTrustWindow;
  const runGatedScripts = createScriptGate(shell);
  const gtag: (...command: unknown[]) => void = function () {
    // eslint-disable-next-line prefer-rest-params -- Google's tags act only on a real arguments object.
    env.pushData(arguments);
  };
  let started = false;
  let updated = false;

  function start(): void {
    started = true;
    gtag('consent', 'default', googleSignals(consentWhere(() => false)));
    page.OneTrust ??= {
      isShell: true,
      ToggleInfoDisplay: () => openConsent(runtime),
      IsAlertBoxClosed: () => store.get(consent.decided),
    };
  }

  const owned = atom((get) => get(consent.owned) && get(consent.choice));
  watch(
    store,
    owned,
    (choice) => {
      if (!choice) return;
      if (!started) start();
      updated ||= choice.decided;
      if (updated) gtag('consent', 'update', googleSignals(choice.consent));
      const active = CONSENT_GROUPS.filter((group) => choice.consent[group]);
      page.OnetrustActiveGroups = `,${active.join()},`;
      env.pushData({ event: 'OneTrustGroupsUpdated', OnetrustActiveGroups: page.OnetrustActiveGroups });
      dispatchEvent(new CustomEvent('OneTrustGroupsUpdated', { detail: active }));
      callPage(() => page.OptanonWrapper?.());
      runGatedScripts();
    },
    env.signal,
  );
}
