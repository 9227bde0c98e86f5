import type { Persona } from '../../dist/module/core/auth/state.js';
import { resolveBrands } from '../../dist/module/core/config/resolve-brands.js';
import { takeWholeConfig } from '../../dist/module/core/config/whole.lazy.js';
import { createMemoryJar } from '../../dist/module/core/cookies/jar.js';
import { startCurrency } from '../../dist/module/elements/currency/background.lazy.js';
import { createWarn } from '../../dist/module/core/lib/warn.js';
import { addressOf } from '../../dist/module/core/env/address.js';
import { startNewsletter } from '../../dist/module/elements/newsletter/triggers.lazy.js';
import { assemble, startWatching } from '../../dist/module/browser/assemble.js';
import type { Runtime } from '../../dist/module/elements/runtime/definition.js';
import { keepUser } from '../../dist/module/elements/account/keep-user.lazy.js';
import { httpUrl } from '../../dist/module/core/lib/urls.js';
import { startSearch } from '../../dist/module/elements/search/background.lazy.js';
import { setSearchProvider } from '../../dist/module/elements/search/set-provider.js';
import { locateFiles } from '../../dist/module/files.js';
import type { Example } from '../examples/example.js';
import { createSampleApi, PERSONA_COOKIES } from './sample-api.js';

export interface Visit {
  brand: string;
  locale: string;
  persona: Persona;
  /** Hears the shell's events, and each address that it would leave for. */
  log?(name: string, detail: unknown): void;
}

export const files = locateFiles();

/** A shell whose cookies, storage, address and API are all in memory. */
export function createMemoryRuntime(example: Example, visit: Visit, signal: AbortSignal): Runtime {
  const { brand, locale, persona, log } = visit;
  const cookies = { ...PERSONA_COOKIES[example.persona ?? persona], ...example.cookies };
  const stored = new Map<string, string>();
  // A partner's page sends the visitor away where the brand's own opens a modal, so such a story plays on the latter.
  const opensModal = example.steps?.some((step) => 'open' in step);
  const origin = (opensModal && httpUrl(example.attributes?.['base-url'])?.origin) || location.origin;
  const address = {
    ...addressOf(new URL(example.path ?? '/', origin)),
    // The page has no translations, so a language prefix in its path brings up the banner.
    lang: resolveBrands({}).get(brand)?.defaultLocale,
  };
  const runtime = assemble(
    { brand, locale, apiBase: location.origin, ...example.config },
    {
      address: () => address,
      cookies: createMemoryJar(
        Object.entries(cookies)
          .map((pair) => pair.join('='))
          .join('; '),
      ),
      languages: [],
      globalPrivacyControl: false,
      storage: () => ({
        getItem: (key) => stored.get(key) ?? null,
        setItem: (key, value) => void stored.set(key, value),
      }),
      fetch: createSampleApi(example.replies),
      navigate: (href) => log?.('leave', { href }),
      pushData: () => undefined,
      emit(name, detail) {
        log?.(name, detail);
        return true;
      },
      warn: createWarn(),
      ready: Promise.resolve(),
      signal,
    },
    files,
  );
  takeWholeConfig(runtime.shell);
  startWatching(runtime);
  // Of the background, only what a visitor sees. The rest sets globals that stories would share, and prefetches pages.
  keepUser(runtime.shell);
  startCurrency(runtime);
  startNewsletter(runtime);
  startSearch(runtime);
  const { suggestions } = example;
  if (suggestions) setSearchProvider(runtime, () => suggestions);
  return runtime;
}
