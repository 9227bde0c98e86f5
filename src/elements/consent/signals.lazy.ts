import { atom } from 'jotai/vanilla';
import { consentWhere } from '../../core/config/consent.js';
import { googleCommand, googleSignals, type GoogleWindow } from '../../core/consent/google-signals.js';
import { watch } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import { callPage } from '../runtime/call-page.js';
import type { Runtime } from '../runtime/definition.js';
import { watchGated } from './gated/watch.lazy.js';
import { offerOneTrust } from './one-trust/api.lazy.js';
import type { OneTrustWindow } from './settings.js';
import { loadWording } from './wording.lazy.js';

function signalGoogle({ env, store, consent }: Shell): void {
  const { bhDefaultFromChoice } = window as GoogleWindow;
  // A second default would take back what consent-default.js granted.
  if (bhDefaultFromChoice === undefined) {
    env.pushData(googleCommand('consent', 'default', googleSignals(consentWhere(() => false))));
  }
  let updated = !!bhDefaultFromChoice;
  watch(
    store,
    atom((get) => get(consent.owned) && get(consent.choice)),
    (choice) => {
      if (!choice) return;
      updated ||= choice.decided;
      if (updated) env.pushData(googleCommand('consent', 'update', googleSignals(choice.consent)));
    },
    env.signal,
  );
}

function announceGroups({ env, store, consent }: Shell): void {
  const page = window as OneTrustWindow;
  const active = store.get(consent.ids).filter((group) => store.get(consent.groups)[group]);
  const listed = `,${active.join()},`;
  page.OnetrustActiveGroups = page.OptanonActiveGroups = listed;
  env.pushData({ event: 'OneTrustLoaded', OnetrustActiveGroups: listed });
  env.pushData({ event: 'OptanonLoaded', OptanonActiveGroups: listed });
  env.pushData({ event: 'OneTrustGroupsUpdated', OnetrustActiveGroups: listed });
  // Ahead of the wrapper, so that an `OnConsentChanged` callback that it adds does not hear of the load.
  for (const type of ['consent.onetrust', 'OneTrustGroupsUpdated']) {
    dispatchEvent(new CustomEvent(type, { detail: [...active] }));
  }
  callPage(() => page.OptanonWrapper?.());
}

function signalOneTrust(runtime: Runtime, releaseGated: () => void): void {
  const { shell } = runtime;
  const { env, store, consent } = shell;
  offerOneTrust(runtime);
  watch(
    store,
    atom((get) => get(consent.owned) && get(consent.choice)),
    (choice) => {
      if (!choice) return;
      announceGroups(shell);
      releaseGated();
    },
    env.signal,
  );
  watch(
    store,
    consent.decisions,
    (decisions) => {
      if (store.get(consent.owned) && Object.keys(decisions).length)
        dispatchEvent(new CustomEvent('OTConsentApplied'));
    },
    env.signal,
  );
}

/** Once the shell owns consent, tells the page of it the way OneTrust would. */
export function signalConsent(runtime: Runtime): void {
  const { shell } = runtime;
  let started = false;

  async function start(owned: boolean): Promise<void> {
    if (started || !owned) return;
    started = true;
    signalGoogle(shell);
    const releaseGated = watchGated(runtime);
    // A wrapper may ask `GetDomainData` for the groups' names at once.
    if ((window as OneTrustWindow).OptanonWrapper) await loadWording(runtime);
    signalOneTrust(runtime, releaseGated);
  }
  watch(shell.store, shell.consent.owned, (owned) => start(owned).catch(shell.report), shell.env.signal);
}
