import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import { hasRegions } from '../config/consent.js';
import type { Config } from '../config/index.js';
import { type ConsentModel, modelOf } from '../config/regions.js';

/** Where the visitor is, and so what runs before they decide. */
export interface ConsentRegion {
  /** Whether the config gives any region a model. */
  hasRegions: Atom<boolean>;
  /** What the region call gave: undefined until it has answered, null where it named no place. */
  foundRegion: PrimitiveAtom<string | null | undefined>;
  /** The call took too long. The box is showing by then, so its answer changes no default on this page. */
  stoppedWaiting: PrimitiveAtom<boolean>;
  /** The visitor's ISO 3166 code. */
  region: Atom<string | null>;
  /** The config has regions, and the visitor's was found in time. */
  isLocated: Atom<boolean>;
  /** The config has regions, and the visitor's is yet to be found. */
  locating: Atom<boolean>;
  model: Atom<ConsentModel>;
  /** As against `opt-in` for want of an answer, which the next page may not be. */
  isSurelyOptIn: Atom<boolean>;
}

export function createConsentRegion(config: Atom<Config>): ConsentRegion {
  const foundRegion = atom<string | null | undefined>(undefined);
  const stoppedWaiting = atom(false);
  const isNeeded = atom((get) => hasRegions(get(config).consent));
  const given = atom((get) => get(config).consent?.region);
  const region = atom((get) => get(given) ?? get(foundRegion) ?? null);
  const regionInTime = atom((get) => get(get(stoppedWaiting) ? given : region));
  const model = atom((get) => modelOf(get(config).consent?.regions, get(regionInTime)));
  return {
    hasRegions: isNeeded,
    foundRegion,
    stoppedWaiting,
    region,
    isLocated: atom((get) => get(isNeeded) && !!get(regionInTime)),
    locating: atom(
      (get) => get(isNeeded) && !get(given) && get(foundRegion) === undefined && !get(stoppedWaiting),
    ),
    model,
    isSurelyOptIn: atom((get) => get(model) === 'opt-in' && !!get(regionInTime)),
  };
}
