import { logOut } from '../../core/auth/log-out.js';
import { setAuthProvider } from '../../core/auth/provider.js';
import type { Calls } from '../../core/calls.lazy.js';
import { complaint } from '../../core/config/complaint.js';
import { oneOfText } from '../../core/config/rules.js';
import { currencyCode } from '../../core/currency/cookie.js';
import { recordAtom } from '../../core/lib/store.js';
import { isOneOf, once } from '../../core/lib/values.js';
import { setConsent } from '../../elements/consent/set-consent.js';
import { openConsent } from '../../elements/consent/settings.js';
import { callPage } from '../../elements/runtime/call-page.js';
import type { Runtime } from '../../elements/runtime/definition.js';
import { setSearchProvider } from '../../elements/search/set-provider.js';
import { readState } from './state.js';
import type { BhShell } from './types.js';

declare const __VERSION__: string;

export function createScriptApi(runtime: Runtime): BhShell {
  const { shell, modalKinds } = runtime;
  const { env, store, consent, currency, modals, flags } = shell;
  const state = recordAtom((get) => readState(shell, get));
  const modalNames = Object.keys(modalKinds).filter((name) => !modalKinds[name]?.unlisted);
  const refuse = (call: string, value: unknown, expected: string): void =>
    env.warn(complaint(call, value, expected));
  // Two imports of one chunk may settle in either order, and the last page set must win.
  const loadHead = once(() => import('./set-page.lazy.js'));
  const calls = (): Promise<Calls> =>
    shell.calls().catch((cause: unknown) => {
      throw Object.assign(new Error('The shell could not load its HTTP client', { cause }), { code: 0 });
    });

  return {
    version: __VERSION__,
    configure: shell.configure,
    getState: () => store.get(state),
    subscribe: (listener) => store.sub(state, () => callPage(() => listener(store.get(state)))),
    openModal: (name, props) =>
      isOneOf(modalNames, name)
        ? runtime.openModal(name, props)
        : refuse('openModal', name, oneOfText(modalNames)),
    closeModal: () => modals.show(null),
    toast: (text, options) => (text ? modals.toast(text, options) : refuse('toast', text, 'a text')),
    setCurrency: (code) =>
      code === null || currencyCode(code)
        ? currency.select(currencyCode(code))
        : refuse('setCurrency', code, 'a currency code such as GBP'),
    openConsent: () => openConsent(runtime),
    setConsent: (groups) => setConsent(shell, groups),
    setPage: (meta) => loadHead().then(({ setPage }) => setPage(shell, meta), shell.report),
    logout: () => logOut(shell),
    request: async (path, init) => (await calls()).request(path, init),
    query: async (key, path, options) => (await calls()).query(key, path, options) as never,
    flag(key, fallback) {
      const values = store.get(flags.values);
      flags.countUse?.(key, fallback);
      return ((Object.hasOwn(values, key) ? values[key] : null) ?? fallback) as never;
    },
    flagStatus: () => (store.get(shell.config).flags?.clientId ? flags.status : 'closed'),
    track(...event) {
      if (store.get(consent.groups).C0002) flags.tracked.send(event);
    },
    setAuthProvider: (provider) => setAuthProvider(shell, provider),
    setSearchProvider: (provider) => setSearchProvider(runtime, provider),
    setChatProvider: (provider) => store.set(shell.chatProvider, provider),
  };
}
