import {
  type GivenDefault,
  giveGoogleDefault,
  googleCommand,
  googleSignals,
} from '../../core/consent/google-signals.js';
import { toJson } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';

/** Gives a function that brings Google's Consent Mode up to date. `mayUpdate` is false while a config may yet come. */
export function createGoogleSignal({ env, store, config, consent }: Shell): (mayUpdate: boolean) => void {
  const { get } = store;
  let given: GivenDefault | undefined;
  let lastUpdate: string | undefined;

  function giveDefault(): GivenDefault {
    // A second default would take back what consent-default.js granted.
    if ('bhDefaultFromChoice' in window) return window as GivenDefault;
    // What a stored choice grants comes with the update, since a later config may outdate it.
    const settings = { ...get(config).consent, region: get(consent.region) ?? undefined };
    return giveGoogleDefault(get(consent.reading), undefined, settings, env.pushData);
  }

  /** The visitor has decided nothing, and the `default` has foreseen what their region grants. */
  const holds = ({ bhDefaultFromChoice, bhDefaultByRegion }: GivenDefault): boolean =>
    !bhDefaultFromChoice &&
    !get(consent.decided) &&
    !get(consent.reading).refused.length &&
    bhDefaultByRegion === (get(consent.model) !== 'opt-in');

  return (mayUpdate) => {
    if (!get(consent.owned)) return;
    given ??= giveDefault();
    if (!mayUpdate || (get(consent.waiting) && !get(consent.decided))) return;
    const signals = googleSignals(get(consent.groups));
    const update = toJson([signals, get(consent.decided)]);
    if (lastUpdate ? update === lastUpdate : holds(given)) return;
    lastUpdate = update;
    env.pushData(googleCommand('consent', 'update', signals));
  };
}
