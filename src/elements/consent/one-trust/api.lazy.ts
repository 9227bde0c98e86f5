import { clearIfRefused } from '../../../core/consent/cleanup.lazy.js';
import { toJson } from '../../../core/lib/values.js';
import type { Shell } from '../../../core/shell.js';
import type { Runtime } from '../../runtime/definition.js';
import { runPageCallback } from '../../runtime/page-callback.js';
import { findId, type OneTrustWindow, openConsent } from '../settings.js';
import { consentTextsOf, loadConsentTexts } from '../texts.lazy.js';

/** OneTrust's options. Elements are named by their ids. */
interface Options {
  ignoreGroupCheck?: boolean;
  deleteSelectorContent?: boolean;
  makeSelectorVisible?: boolean;
  makeElementsVisible?: string[];
  deleteElements?: string[];
}

type Insert = (
  content: string,
  selector: string,
  callback?: (() => void) | null,
  options?: Options | null,
  groups?: string | number | string[],
  async?: boolean,
) => void;

function show(element: HTMLElement | null): void {
  if (!element) return;
  element.hidden = false;
  if (getComputedStyle(element).display === 'none') element.style.display = 'block';
}

/** What was inserted, for which groups, and under which choice. */
type Insertion = Record<'content' | 'groups' | 'choice', string>;

/** OneTrust's `InsertScript` and `InsertHtml`. */
function createInserts(shell: Shell): Record<'InsertScript' | 'InsertHtml', Insert> {
  const { env, store, cookies, consent } = shell;
  const inserted = new WeakMap<Element, Insertion[]>();
  const withoutQueries = (content: string): string => content.replace(/\?[^\s"'>]*/g, '');

  /** The page's wrapper repeats its calls at each change, perhaps with a new query to get past a cache. */
  function isRepeat(target: Element, { content, groups, choice }: Insertion): boolean {
    return !!inserted
      .get(target)
      ?.some(
        (earlier) =>
          earlier.content === content ||
          (earlier.choice !== choice &&
            earlier.groups === groups &&
            withoutQueries(earlier.content) === withoutQueries(content)),
      );
  }

  /** Says whether it added the node. */
  function insert(
    create: () => Element,
    ...[content, selector, , options, groups]: Parameters<Insert>
  ): boolean {
    // A hidden tab may not have seen another's refusal yet.
    cookies.sync();
    const needed = String(groups)
      .split(/[-,\s]+/)
      .map((name) => findId(shell, name) ?? name);
    if (!options?.ignoreGroupCheck && !needed.every((group) => store.get(consent.groups)[group] === true))
      return false;
    const target =
      selector === 'head' || selector === 'body' ? document[selector] : document.getElementById(selector);
    if (!target) env.warn(`OneTrust found no element with the id "${selector}" to insert into.`);
    const choice = toJson([store.get(consent.groups), cookies.latest('OptanonAlertBoxClosed')]);
    const insertion = { content: String(content), groups: String(groups), choice };
    if (!target || isRepeat(target, insertion)) return false;
    const node = create();
    inserted.set(target, [...(inserted.get(target) ?? []), insertion]);
    node.addEventListener('load', () => clearIfRefused(shell, needed));
    if (options?.deleteSelectorContent) target.replaceChildren();
    target.append(node);
    if (options?.makeSelectorVisible && target !== document.head) show(target);
    for (const id of options?.makeElementsVisible ?? []) show(document.getElementById(id));
    for (const id of options?.deleteElements ?? []) document.getElementById(id)?.remove();
    return true;
  }

  return {
    InsertScript(...call) {
      const [src, , onload = null, , , async = true] = call;
      insert(() => Object.assign(document.createElement('script'), { src, async, onload }), ...call);
    },
    InsertHtml(...call) {
      const [innerHTML, , callback] = call;
      const added = insert(() => Object.assign(document.createElement('div'), { innerHTML }), ...call);
      if (added && callback) runPageCallback(callback);
    },
  };
}

const SETTINGS_BUTTON = '#ot-sdk-btn,.ot-sdk-show-settings,.optanon-show-settings,.optanon-toggle-display';

function domainData(runtime: Runtime): object {
  const { store, consent } = runtime.shell;
  const { groups, ready } = consentTextsOf(runtime, store.get);
  if (!ready) void loadConsentTexts(runtime);
  return {
    ConsentModel: { Name: store.get(consent.model) },
    ShowAlertNotice: store.get(consent.model) !== 'opt-out',
    Groups: groups.map(({ id, label, description, cookies, services }) => {
      const all = [...cookies, ...services.flatMap((service) => service.cookies)];
      const listed = all.map(({ name, provider, purpose, duration }) => ({
        Name: name,
        Host: provider,
        description: purpose,
        duration,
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
    AllowAll: closing(() => consent.chooseAll(true, 'script')),
    RejectAll: closing(() => consent.chooseAll(false, 'script')),
    Close: closing(() => {
      if (!store.get(consent.boxShown)) return;
      // Closing a notice is no consent to what the default grants.
      if (store.get(consent.model) === 'opt-in') return consent.choose(store.get(consent.groups), 'script');
      store.set(consent.dismissed, true);
      store.set(consent.askAgain, false);
    }),
    getGeolocationData(): { country: string; state: string } {
      const [country = '', state = ''] = store.get(consent.region)?.split('-') ?? [];
      return { country, state };
    },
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
