import type { Runtime } from '../../runtime/definition.js';
import { type OneTrustWindow, openConsent } from '../settings.js';
import { loadWording, wordingOf } from '../wording.lazy.js';
import { createInserts } from './insert.lazy.js';

const SETTINGS_BUTTON = '#ot-sdk-btn,.ot-sdk-show-settings,.optanon-show-settings,.optanon-toggle-display';

function domainData(runtime: Runtime): object {
  const { store, consent } = runtime.shell;
  const { groups, ready } = wordingOf(runtime, store.get);
  if (!ready) void loadWording(runtime);
  return {
    ConsentModel: { Name: 'opt-in' },
    Groups: groups.map(({ id, label, description, cookies }) => {
      const listed = cookies.map(({ name, provider, purpose }) => ({
        Name: name,
        Host: provider,
        description: purpose,
      }));
      const status = store.get(consent.groups)[id] ? 'active' : 'inactive';
      return {
        CustomGroupId: id,
        OptanonGroupId: id,
        GroupName: label,
        GroupDescription: description,
        Status: id === 'C0001' ? 'always active' : status,
        Cookies: listed,
        FirstPartyCookies: listed,
        Hosts: [],
      };
    }),
  };
}

function createOneTrust(runtime: Runtime): OneTrustWindow['OneTrust'] {
  const { shell } = runtime;
  const { env, store, consent, modals } = shell;
  const listeners = new Set<string>();
  const closing = (decide: () => void) => (): void => {
    decide();
    if (store.get(modals.active)?.name === 'CONSENT') modals.show(null);
  };
  const inserts = createInserts(shell);
  const api = {
    isShell: true,
    ...inserts,
    InsertHTML: inserts.InsertHtml,
    ToggleInfoDisplay: () => openConsent(runtime),
    IsAlertBoxClosed: () => store.get(consent.decided),
    IsAlertBoxClosedAndValid: () => store.get(consent.decided),
    GetDomainData: () => domainData(runtime),
    AllowAll: closing(() => consent.chooseAll(true)),
    RejectAll: closing(() => consent.chooseAll(false)),
    Close: closing(() => {
      if (store.get(consent.boxShown)) consent.choose(store.get(consent.groups));
    }),
    OnConsentChanged(listener: EventListener): void {
      // By its source, as OneTrust does: a wrapper passes a new copy of its function at each change.
      if (listeners.has(String(listener))) return;
      listeners.add(String(listener));
      addEventListener('consent.onetrust', listener, { signal: env.signal });
    },
  };
  return api;
}

/** Offers `OneTrust`, `Optanon` and the page's own settings buttons, unless the real OneTrust is there. */
export function offerOneTrust(runtime: Runtime): void {
  const page = window as OneTrustWindow;
  const { env, store, consent } = runtime.shell;
  if (page.OneTrust?.ToggleInfoDisplay) return;
  // A page may have set the global in advance, to hand OneTrust some settings.
  page.OneTrust = Object.assign(page.OneTrust ?? {}, createOneTrust(runtime));
  page.Optanon = page.OneTrust;
  const openFromButton = (event: Event): void => {
    const isButton = (event.composedPath() as Element[]).some((node) => node.matches?.(SETTINGS_BUTTON));
    if (!isButton || !store.get(consent.owned)) return;
    event.preventDefault();
    openConsent(runtime);
  };
  addEventListener('click', openFromButton, { capture: true, signal: env.signal });
}
