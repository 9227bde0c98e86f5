import { createScriptApi } from '../browser/script-api/create.js';
import type { Changes, Config } from '../core/config/index.js';
import { followConsent } from '../elements/consent/apply.js';
import { keepUserLoaded } from '../elements/account/start.lazy.js';
import { shell } from '../index.js';
import { createStandIn, type StandIn } from './stand-in/index.js';
import { askStandIn, createVisitorRuntime, type Visitor } from './visitor.js';

/** Leaves out what would cost the visitor their sign-in or consent, since a test's page is none of the brand's. */
const forThisPage = (config: Changes<Config>): Changes<Config> => ({
  ...config,
  handlerUrl: undefined,
  cookies: undefined,
  auth: { ...config.auth, httpOnlyRefresh: undefined },
  consent: { ...config.consent, revision: undefined },
  brands: Object.fromEntries(
    Object.entries(config.brands ?? {}).map(([id, brand]) => [id, { ...brand, baseUrl: undefined }]),
  ),
});

let current: AbortController | undefined;

/**
 * Under a simulated DOM, puts a working shell behind `shell` and `useShell()`, in place of any earlier one. It draws
 * nothing. A stand-in answers its own calls, and any other goes to the global `fetch`.
 */
export function setUpShell(visitor: Visitor = {}): StandIn {
  if (typeof document === 'undefined' || 'fonts' in document)
    throw new Error(
      'bh-shell: setUpShell is for a simulated DOM, such as jsdom. In Playwright, use setUpBrowser.',
    );
  current?.abort();
  current = new AbortController();
  const standIn = createStandIn({ accessTokenSeconds: 86_400 });
  const config = forThisPage(visitor.config ?? {}) as Config;
  const runtime = createVisitorRuntime(new URL(location.href), { ...visitor, config }, standIn, {
    signal: current.signal,
    async fetch(given, init) {
      const request = typeof given === 'string' ? new Request(given) : given;
      return (await askStandIn(standIn, request, runtime.shell)) ?? fetch(given, init);
    },
    emit: (name, detail, { cancelable } = {}) =>
      document.dispatchEvent(new CustomEvent(name, { detail, cancelable })),
  });
  keepUserLoaded(runtime.shell);
  followConsent(runtime);
  const api = createScriptApi(runtime);
  window.BhShell = Object.assign(shell, api, {
    configure: (changes: Changes<Config>) => api.configure(forThisPage(changes)),
  });
  return standIn;
}
