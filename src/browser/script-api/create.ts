import type { PrimitiveAtom } from 'jotai/vanilla';
import { logOut } from '../../core/auth/start-logout.js';
import type { Calls } from '../../core/calls.lazy.js';
import { choiceRule, oneOf } from '../../core/config/rules.js';
import { currencyCode } from '../../core/currency/cookie.js';
import { enqueue, recordAtom } from '../../core/lib/store.js';
import { copyJson, isOneOf, once } from '../../core/lib/values.js';
import { openConsent, setConsent } from '../../elements/consent/settings.js';
import type { Runtime } from '../../elements/runtime/definition.js';
import { runPageCallback } from '../../elements/runtime/page-callback.js';
import { readState } from './state.js';
import type { BhShell } from './types.js';
import { type Toast, TOAST_TYPES } from '../../core/modals/state.js';

declare const __VERSION__: string;

export function createScriptApi(runtime: Runtime): BhShell {
  const { shell, modalKinds } = runtime;
  const { env, store, consent, currency, modals, flags } = shell;
  const state = recordAtom((get) => readState(shell, get));
  const modalNames = Object.keys(modalKinds).filter((name) => !modalKinds[name]?.unlisted);
  const refuse = (path: string, value: unknown, expected: string): void =>
    env.warn({ path, value, expected });
  const functionSetter =
    <Provider>(name: string, holder: PrimitiveAtom<{ provider?: Provider }>) =>
    (provider: Provider): void =>
      !provider || typeof provider === 'function'
        ? store.set(holder, { provider })
        : refuse(name, provider, 'a function');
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
    subscribe: (listener) => store.sub(state, () => runPageCallback(() => listener(store.get(state)))),
    openModal: (name, props) =>
      isOneOf(modalNames, name)
        ? runtime.openModal(name, { ...props })
        : refuse('openModal', name, oneOf(modalNames).expected),
    closeModal: () => modals.show(null),
    toast(text, options) {
      if (!text) return refuse('toast', text, 'a text');
      const type = options?.type && choiceRule(TOAST_TYPES)(options.type, 'toast type', { report: env.warn });
      modals.toast(text, { type: type as Toast['type'] });
    },
    setCurrency: (code) =>
      code === null || currencyCode(code)
        ? currency.select(currencyCode(code))
        : refuse('setCurrency', code, 'a currency code such as GBP'),
    openConsent: () => openConsent(runtime),
    setConsent: (groups) => setConsent(shell, groups),
    // These five act once a chunk has come, so they copy what the page may change meanwhile.
    setPage(meta) {
      const copy = copyJson(meta);
      return loadHead().then(({ setPage }) => setPage(shell, copy), shell.report);
    },
    async request(path, init) {
      const [url, options] = [
        String(path),
        { ...init, headers: new Headers(init?.headers), json: copyJson(init?.json) },
      ];
      return (await calls()).request(url, options);
    },
    async query(key, path, options) {
      const [url, fresh] = [String(path), options?.fresh];
      return (await calls()).query(key, url, { fresh }) as never;
    },
    async getAccessToken(options) {
      const fresh = options?.fresh;
      return (await (await calls()).account()).getAccessToken({ fresh });
    },
    async signIn(reply) {
      const copy = copyJson(reply);
      const [api, { signIn }] = await Promise.all([
        calls(),
        import('../../elements/account/after-login.lazy.js'),
      ]);
      return signIn(shell, await api.account(), copy);
    },
    logout: () => logOut(shell),
    flag(key, fallback) {
      const values = store.get(flags.values);
      store.set(flags.used, (used) => (used.has(key) ? used : new Map(used).set(key, fallback)));
      return ((Object.hasOwn(values, key) ? values[key] : null) ?? fallback) as never;
    },
    flagStatus: () => (store.get(shell.config).flags?.clientId ? store.get(flags.status) : 'closed'),
    track(name, data, metricValue) {
      if (store.get(consent.groups).C0002) enqueue(store, flags.tracked, [name, copyJson(data), metricValue]);
    },
    // It is checked where it is first used, outside the loader.
    setAuthProvider: (provider) => store.set(shell.auth.provider, provider),
    setCaptchaProvider: functionSetter('setCaptchaProvider', shell.auth.captcha),
    setSearchProvider: functionSetter('setSearchProvider', runtime.search),
    setChatProvider: (provider) => store.set(shell.chatProvider, provider),
  };
}
