import type { Persona } from '../../dist/module/core/auth/state.js';
import { resolveBrands } from '../../dist/module/core/brand.js';
import { createMemoryJar } from '../../dist/module/core/cookies/jar.js';
import { servePrices } from '../../dist/module/core/currency/upkeep.lazy.js';
import { createWarn } from '../../dist/module/core/env.js';
import { addressOf } from '../../dist/module/core/routes/address.js';
import { createShell } from '../../dist/module/core/shell.js';
import { runNewsletterTriggers } from '../../dist/module/elements/footer/triggers.lazy.js';
import type { Files } from '../../dist/module/elements/page/files.js';
import { followPage } from '../../dist/module/elements/page/follow.js';
import { createHostPage, type HostPage } from '../../dist/module/elements/page/host-page.js';
import { keepUser } from '../../dist/module/elements/page/user.lazy.js';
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

export const files: Files = {
  ...locateFiles(),
  // Only what a visitor sees. The rest sets globals that stories would share, and prefetches pages.
  background: async () => ({
    startBackground(host) {
      keepUser(host.shell);
      servePrices(host.shell);
      runNewsletterTriggers(host);
    },
  }),
};

/** A shell whose cookies, storage, address and API are all in memory. */
export function createMemoryHost(example: Example, visit: Visit, signal: AbortSignal): HostPage {
  const { brand, locale, persona, log } = visit;
  const cookies = { ...PERSONA_COOKIES[example.persona ?? persona], ...example.cookies };
  const stored = new Map<string, string>();
  const address = {
    ...addressOf(new URL(example.path ?? '/', location.origin)),
    // The page has no translations, so a language prefix in its path brings up the banner.
    lang: resolveBrands({}).get(brand)?.defaultLocale,
  };
  const shell = createShell(
    { brand, locale, ...example.config },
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
      chunks: files,
      emit(name, detail) {
        log?.(name, detail);
        return true;
      },
      warn: createWarn(),
      ready: Promise.resolve(),
      signal,
    },
  );
  const host = createHostPage(shell, files);
  followPage(host);
  return host;
}
