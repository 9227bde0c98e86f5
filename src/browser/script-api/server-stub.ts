import { consentWhere } from '../../core/config/consent.js';
import { RequestError } from '../../core/http/reply.js';
import type { BhShell, ShellState } from './types.js';

declare const __VERSION__: string;

const ignore = (): void => undefined;
const refuse = (): Promise<never> =>
  Promise.reject(new RequestError('The shell makes calls in a browser only', 0));

/** The script API on a server. It keeps nothing, since every visitor's request shares it. */
export function createServerStub(): BhShell {
  const state = Object.freeze({
    brand: 'main',
    locale: 'en',
    dir: 'ltr',
    persona: 'guest',
    authStatus: 'loading',
    user: null,
    currency: null,
    consent: Object.freeze(consentWhere(() => false)),
    modal: null,
    maintenance: 'off',
  }) satisfies ShellState;

  return {
    version: __VERSION__,
    configure: ignore,
    getState: () => state,
    subscribe: () => ignore,
    openModal: ignore,
    closeModal: ignore,
    toast: ignore,
    setCurrency: ignore,
    openConsent: ignore,
    setConsent: ignore,
    signIn: refuse,
    logout: () => Promise.resolve(),
    request: refuse,
    query: refuse,
    getAccessToken: refuse,
    setAuthProvider: ignore,
    setCaptchaProvider: ignore,
    setSearchProvider: ignore,
    setChatProvider: ignore,
    flag: (_key, fallback) => fallback,
    flagStatus: () => 'closed',
    track: ignore,
    setPage: () => Promise.resolve(),
  };
}
