import { formatRefusals, REFUSALS_KEY } from '../../core/consent/reading.js';
import { onChange } from '../../core/lib/store.js';
import { attempt } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';
import type { Runtime } from '../runtime/definition.js';
import { createGoogleSignal } from './google.js';

/** Only a region's default could switch anything on again once the cookies are gone. */
function keepRefusals({ env, store, consent }: Shell): void {
  if (!store.get(consent.owned) || !store.get(consent.hasRegions)) return;
  const refusals = formatRefusals(store.get(consent.reading));
  attempt(() =>
    refusals ? env.storage().setItem(REFUSALS_KEY, refusals) : env.storage().removeItem(REFUSALS_KEY),
  );
}

/** Gives a function that tells the data layer of each new decision by the visitor, and the page of each change. */
function createAnnouncer({ env, store, consent }: Shell): () => void {
  let [groups, decided, counted] = [store.get(consent.groups), store.get(consent.decided), 0];
  return () => {
    const decisions = store.get(consent.decisions).slice(counted);
    counted += decisions.length;
    for (const { receipt, action } of decisions)
      if (receipt.source === 'visitor') env.pushData({ event: 'consent_choice', action });

    if (groups === store.get(consent.groups) && decided === store.get(consent.decided)) return;
    [groups, decided] = [store.get(consent.groups), store.get(consent.decided)];
    env.emit('bh-consent-change', { consent: groups });
  };
}

/** Acts on the visitor's consent: at the start, and whenever a decision is stored, in this tab or another. */
export function followConsent({ shell, configured }: Runtime): void {
  const { env, store, consent } = shell;
  const updateGoogle = createGoogleSignal(shell);
  const announce = createAnnouncer(shell);
  let isConfigured = false;

  /** Each step does only what is still due. When the background chunk brings the later ones, all run again. */
  function applyConsent(): void {
    const later = store.get(consent.laterSteps);
    keepRefusals(shell);
    // Ahead of all that could fire one of Google's tags, or leave it to write a deleted cookie again.
    updateGoogle(isConfigured || !!later || store.get(consent.decisions).length > 0);
    later?.deleteRefused();
    later?.publishGroups();
    const scriptsRun = later?.releaseGated();
    later?.signalOneTrust(scriptsRun);
    announce();
    later?.sendReceipts();
  }
  onChange(store, consent.status, applyConsent, env.signal);
  void configured.then(() => {
    isConfigured = true;
    updateGoogle(true);
  });
}
