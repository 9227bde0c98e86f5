import {
  giveGoogleDefault,
  googleCommand,
  googleSignals,
  type GoogleWindow,
} from '../../core/consent/google-signals.js';
import { toJson } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';

/** Gives a function that brings Google's Consent Mode up to date. */
export function createGoogleSignal({ env, store, config, consent }: Shell): () => void {
  const { get } = store;
  const page = window as GoogleWindow;
  let lastUpdate: string | undefined;

  /** The visitor has decided nothing, and the `default` has foreseen what their region grants. */
  const defaultHolds = (): boolean =>
    !page.bhDefaultFromChoice &&
    !get(consent.decided) &&
    !get(consent.reading).refused.length &&
    page.bhDefaultByRegion === (get(consent.model) !== 'opt-in');

  return () => {
    if (!get(consent.owned)) return;
    // A second default would take back what consent-default.js granted.
    if (page.bhDefaultFromChoice === undefined) {
      const settings = { ...get(config).consent, region: get(consent.region) ?? undefined };
      giveGoogleDefault(get(consent.evidence), settings, env.pushData);
    }
    // Until the page is parsed, a config further down may still outdate a stored choice.
    const isEarly = !get(consent.laterSteps) && !get(consent.decisions).length;
    if (isEarly || (get(consent.waiting) && !get(consent.decided))) return;

    const signals = googleSignals(get(consent.groups));
    const update = toJson([signals, get(consent.decided)]);
    if (lastUpdate ? update === lastUpdate : defaultHolds()) return;
    lastUpdate = update;
    env.pushData(googleCommand('consent', 'update', signals));
  };
}
