import { atom } from 'jotai/vanilla';
import { onChange } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import type { Feature, Runtime } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';
import { followConsent } from './apply.js';
import { consent } from './index.js';

/** Makes the shell the owner of consent while the page has a `bh-consent`. */
function trackOwnership({ shell: { env, store, consent }, elements }: Runtime): void {
  const update = (): void => store.set(consent.owned, !!findElement(store.get(elements), 'bh-consent'));
  onChange(store, elements, update, env.signal);
}

/** The longest that the box waits for the region. After that the visitor is asked as under `opt-in`. */
const REGION_WAIT = 2000;

/** In the loader, so that the box comes even where no chunk does. */
function findRegion({ env, store, consent, findPlace }: Shell): void {
  const wanted = atom((get) => get(consent.owned) && get(consent.locating));
  async function lookUp(): Promise<void> {
    if (!store.get(wanted)) return;
    // Until then the page may still give the region itself, and no call can be made.
    await env.ready;
    if (!store.get(wanted)) return;
    setTimeout(() => store.get(consent.locating) && store.set(consent.stoppedWaiting, true), REGION_WAIT);
    store.set(consent.foundRegion, (await findPlace()).regionCode ?? null);
  }
  onChange(store, wanted, lookUp, env.signal);
}

/** In the next frame, since a config that comes meanwhile may take the box away unseen. */
function reportBox({ env, store, consent }: Shell): void {
  const report = (): unknown => store.get(consent.boxShown) && env.pushData({ event: 'consent_shown' });
  let frame = 0;
  function onBoxChange(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(report);
  }
  onChange(store, consent.boxShown, onBoxChange, env.signal);
}

/** Without the panel, the box still lets the visitor change their mind. Where it shows already, that is no answer. */
function askAgain({ store, consent }: Shell): boolean {
  const isNew = store.get(consent.owned) && !store.get(consent.boxShown);
  if (isNew) store.set(consent.askAgain, true);
  return isNew;
}

export const consentFeature = {
  tags: [consent],
  modals: {
    CONSENT: { unlisted: true, drawnIn: 'bh-consent', fallBack: askAgain },
  },
  start(runtime: Runtime): void {
    followConsent(runtime);
    reportBox(runtime.shell);
    findRegion(runtime.shell);
    trackOwnership(runtime);
  },
} satisfies Feature;
