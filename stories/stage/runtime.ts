import { html, render } from 'lit-html';
import arabicTexts from '../../demo/config/arabic.json' with { type: 'json' };
import { assemble, startWatching } from '../../dist/module/browser/assemble.js';
import type { CaptchaProvider } from '../../dist/module/core/auth/provider.js';
import type { Persona } from '../../dist/module/core/auth/state.js';
import { resolveBrands } from '../../dist/module/core/config/resolve-brands.js';
import { createMemoryJar } from '../../dist/module/core/cookies/jar.js';
import { createMemoryEnv } from '../../dist/module/testing/memory-env.js';
import { loadWhatPricesNeed } from '../../dist/module/core/currency/prices.lazy.js';
import { addressOf } from '../../dist/module/core/env/address.js';
import { httpUrl } from '../../dist/module/core/lib/urls.js';
import { keepUserLoaded } from '../../dist/module/elements/account/start.lazy.js';
import { startNewsletter } from '../../dist/module/elements/newsletter/start.lazy.js';
import type { Runtime } from '../../dist/module/elements/runtime/definition.js';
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

const CAPTCHAS: Record<NonNullable<Example['captcha']>, CaptchaProvider> = {
  widget: (_form, { container }) =>
    new Promise((resolve) =>
      render(
        html`<label
          style="display: grid; place-items: center; height: 64px; border: 1px solid; font: 14px Arial, sans-serif"
        >
          <span
            ><input type="checkbox" @change=${() => resolve('sample')} /> The page's own CAPTCHA goes
            here.</span
          >
        </label>`,
        container,
      ),
    ),
  fails: () => Promise.reject(new Error('This sample always fails.')),
};

/** The demo's Arabic, which is no built-in language. */
export const ARABIC = { locales: { ar: { tag: 'ar-AE', name: 'العربية' } }, messages: { ar: arabicTexts } };

export const files = locateFiles();

/** A shell whose cookies, storage, address and API are all in memory. */
export function createMemoryRuntime(example: Example, visit: Visit, signal: AbortSignal): Runtime {
  const { brand, locale, persona, log } = visit;
  const cookies = { ...PERSONA_COOKIES[example.persona ?? persona], ...example.cookies };
  // A partner's page sends the visitor away where the brand's own opens a modal, so such a story plays on the latter.
  const opensModal = example.steps?.some((step) => 'open' in step);
  const origin = (opensModal && httpUrl(example.attributes?.['base-url'])?.origin) || location.origin;
  const url = new URL(example.path ?? '/', origin);
  const address = {
    ...addressOf(url),
    // The page has no translations, so a language prefix in its path brings up the banner.
    lang: resolveBrands({}).get(brand)?.defaultLocale,
  };
  const runtime = assemble(
    { brand, locale, apiBase: location.origin, ...(locale === 'ar' && ARABIC), ...example.config },
    createMemoryEnv(url, {
      address: () => address,
      cookies: createMemoryJar(
        Object.entries(cookies)
          .map((pair) => pair.join('='))
          .join('; '),
      ),
      fetch: createSampleApi(example),
      navigate: (href) => log?.('leave', { href }),
      emit(name, detail) {
        log?.(name, detail);
        return true;
      },
      signal,
    }),
    files,
  );
  startWatching(runtime);
  // Of the background, only what a visitor sees. The rest sets globals that stories would share, and prefetches pages.
  keepUserLoaded(runtime.shell);
  loadWhatPricesNeed(runtime.shell);
  startNewsletter(runtime);
  const { suggestions } = example;
  if (suggestions) runtime.shell.store.set(runtime.shell.search, { provider: () => suggestions });
  if (example.captcha)
    runtime.shell.store.set(runtime.shell.auth.captcha, { provider: CAPTCHAS[example.captcha] });
  return runtime;
}
