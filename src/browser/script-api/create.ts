import type { PrimitiveAtom } from 'jotai/vanilla';
import type { Account } from '../../core/auth/account.lazy.js';
import { logOut } from '../../core/auth/start-logout.js';
import { choiceRule, oneOf } from '../../core/config/rules.js';
import { currencyCode } from '../../core/currency/cookie.js';
import type { Chunk } from '../../core/foundation/chunks.js';
import { enqueue, recordAtom } from '../../core/lib/store.js';
import { copyJson, isOneOf } from '../../core/lib/values.js';
import { openConsent, setConsent } from '../../elements/consent/settings.js';
import type { Runtime } from '../../elements/runtime/definition.js';
import { runPageCallback } from '../../elements/runtime/page-callback.js';
import { BACKGROUND } from '../features/background.js';
import { readState } from './state.js';
import type { BhShell } from './types.js';
import { type Toast, TOAST_TYPES } from '../../core/modals/state.js';

declare const __VERSION__: string;

const SET_PAGE: Chunk<typeof import('./set-page.lazy.js')> = () => import('./set-page.lazy.js');

export function createScriptApi(runtime: Runtime): BhShell {
  const { shell, modalKinds } = runtime;
  const { env, store, chunks, consent, currency, modals, flags } = shell;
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
  const account = async (): Promise<Account> => (await shell.calls()).account();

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
      return chunks.load(SET_PAGE, { canWait: true }).then(({ setPage }) => setPage(shell, copy));
    },
    async request(path, init) {
      const [url, options] = [
        String(path),
        { ...init, headers: new Headers(init?.headers), json: copyJson(init?.json) },
      ];
      return (await account()).request(url, options);
    },
    async query(key, path, options) {
      const [url, fresh] = [String(path), options?.fresh];
      return (await account()).query(key, url, { fresh }) as never;
    },
    async getAccessToken(options) {
      const fresh = options?.fresh;
      return (await account()).getAccessToken({ fresh });
    },
    async signIn(reply) {
      const copy = copyJson(reply);
      const [api, { signIn }] = await Promise.all([account(), chunks.load(BACKGROUND)]);
      return signIn(shell, api, copy);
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
    setSearchProvider: functionSetter('setSearchProvider', shell.search),
    setChatProvider: (provider) => store.set(shell.chatProvider, provider),
  };
}
