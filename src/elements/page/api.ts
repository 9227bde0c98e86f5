import type { Api } from '../../core/api.lazy.js';
import { complaint } from '../../core/config/complaint.js';
import { oneOfText } from '../../core/config/rules.js';
import { CONSENT_GROUPS, consentWhere } from '../../core/consent/groups.js';
import { currencyCode } from '../../core/currency/cookie.js';
import { MODAL_NAMES, publicName } from '../../core/modals/state.js';
import { recordAtom } from '../../core/store.js';
import { isOneOf, isRecord, once } from '../../core/values.js';
import { openConsent } from '../consent/settings.js';
import type { BhShell, ShellState } from './api-types.js';
import { callHost } from './call-host.js';
import type { HostPage } from './host-page.js';

declare const __VERSION__: string;

export function createApi({ shell, files }: HostPage): BhShell {
  const { env, store, page, auth, consent, currency, modals, flags } = shell;
  const state = recordAtom<ShellState>((get) => ({
    brand: get(page.site).brand.id,
    locale: get(page.site).locale,
    persona: get(auth.persona),
    authStatus: get(auth.status),
    user: get(auth.user),
    currency: get(currency.code),
    consent: get(consent.groups),
    modal: publicName(get(modals.active)),
    maintenance: get(shell.maintenance),
  }));
  const refuse = (call: string, value: unknown, expected: string): void =>
    env.warn(complaint(call, value, expected));
  // Two imports of one chunk may settle in either order, and the last page set must win.
  const loadHead = once(files.head);
  const calls = (): Promise<Api> =>
    shell.api().catch((cause: unknown) => {
      throw Object.assign(new Error('The shell could not load its HTTP client', { cause }), { code: 0 });
    });

  return {
    version: __VERSION__,
    configure: shell.configure,
    getState: () => store.get(state),
    subscribe: (listener) => store.sub(state, () => callHost(() => listener(store.get(state)))),
    openModal: (name, props) =>
      isOneOf(MODAL_NAMES, name)
        ? shell.openModal(name, props)
        : refuse('openModal', name, oneOfText(MODAL_NAMES)),
    closeModal: () => modals.show(null),
    toast: (text, options) => (text ? modals.toast(text, options) : refuse('toast', text, 'a text')),
    setCurrency: (code) =>
      code === null || currencyCode(code)
        ? currency.select(currencyCode(code))
        : refuse('setCurrency', code, 'a currency code such as GBP'),
    openConsent: () => openConsent(shell),
    setConsent(groups) {
      const listed = Array.isArray(groups);
      if (!listed && !isRecord(groups))
        return refuse('setConsent', groups, `an object or list of ${CONSENT_GROUPS}`);
      const merged = { ...store.get(consent.groups), ...groups };
      const wanted = consentWhere((group) => (listed ? groups.includes(group) : merged[group] === true));
      // A follower leaves the other tool's cookie alone.
      if (store.get(consent.owned)) consent.choose(wanted);
      else store.set(consent.followed, wanted);
    },
    setPage: (meta) => loadHead().then(({ setPage }) => setPage(shell, meta), shell.report),
    logout: shell.logout,
    request: async (path, init) => (await calls()).request(path, init),
    query: async (key, path, options) => (await calls()).query(key, path, options) as never,
    flag(key, fallback) {
      const values = store.get(flags.values);
      flags.countUse?.(key, fallback);
      return ((Object.hasOwn(values, key) ? values[key] : null) ?? fallback) as never;
    },
    flagStatus: () => (store.get(shell.config).flags?.clientId ? flags.status : 'closed'),
    track: (...event) => void (store.get(consent.groups).C0002 && flags.tracked.send(event)),
    setChatProvider: (provider) => store.set(shell.chatProvider, provider),
  };
}
