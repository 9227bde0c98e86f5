import { atom, type Atom } from 'jotai/vanilla';
import { FLAG_ID, SHARED_FLAG_ID } from '../config/cookies.js';
import { DAY } from '../cookies/header.js';
import type { Foundation } from '../foundation/index.js';
import { randomHex } from '../lib/browser.lazy.js';
import { watch } from '../lib/store.js';
import type { WithConsent } from '../consent/state.js';

export interface VisitorIds {
  /** From 1 to 9999 with performance consent, otherwise '1'. */
  flagId: Atom<string>;
  /** Stored only with functional consent; otherwise it lasts for this page. */
  experimentId: Atom<string>;
}

const LIFETIME = 30 * DAY;

export function keepVisitorIds({
  env,
  store,
  cookies,
  consent,
  setCookies,
}: Foundation & WithConsent): VisitorIds {
  function keep(
    name: 'flag_id' | 'xm_id',
    group: 'C0002' | 'C0003',
    valid: RegExp,
    fresh: string,
  ): Atom<string> {
    const cookie = cookies.text(name);
    const stored = atom((get) => (valid.test(get(cookie) ?? '') ? get(cookie) : undefined));
    const granted = atom((get) => get(consent.groups)[group]);
    watch(
      store,
      granted,
      (isGranted) => {
        if (isGranted && !store.get(stored)) setCookies([name, fresh, LIFETIME]);
      },
      env.signal,
    );
    return atom((get) => get(stored) ?? fresh);
  }

  const flagId = keep('flag_id', 'C0002', FLAG_ID, String(1 + Math.floor(Math.random() * 9999)));
  return {
    flagId: atom((get) => (get(consent.groups).C0002 ? get(flagId) : SHARED_FLAG_ID)),
    experimentId: keep('xm_id', 'C0003', /./, randomHex(16)),
  };
}
