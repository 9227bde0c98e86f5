// How the script finds its own files. With a page's bundler, that is the bundler's job instead.
import type { ScriptFiles } from '../core/env/env.js';

/** A module script cannot see its own tag, and so has to look for it. */
const GUARDED = 'script[nonce],script[integrity][src*="bh-shell.js"]';

/** In the script's build, `import.meta.url` is the folder of the chunks, and an `import()` gives a file's name. */
export function createScriptFiles(): ScriptFiles {
  const home = new URL('..', import.meta.url).href;
  const { nonce, integrity } = (document.currentScript ?? {}) as Partial<HTMLScriptElement>;
  const importMaps = [...document.querySelectorAll('script[type=importmap]')]
    .map(({ textContent }) => textContent)
    .join();

  const requests = new Map<string, number>();

  const nameOf: ScriptFiles['nameOf'] = (chunk) => String(chunk());
  const locate: ScriptFiles['locate'] = (file, filesUrl) =>
    filesUrl
      ? new URL(`${filesUrl.replace(/\/$/, '')}/${file.slice(home.length)}`, location.href).href
      : file;
  const addressOf = (name: string, filesUrl?: string): string => locate(`${home}chunks/${name}`, filesUrl);

  return {
    nameOf,
    locate,
    import(chunk, filesUrl) {
      const name = nameOf(chunk);
      const earlier = requests.get(name) ?? 0;
      // Most browsers remember a failed import until the page is left, so each retry needs an address of its own.
      const retry = `${name}?retry=${earlier}`;
      // An import map pins a chunk by its address. At one that the map does not list, an altered chunk would run.
      const isSafe = !importMaps.includes(`${name}"`) || importMaps.includes(`${retry}"`);
      // Such a map lists only a few, which must not be spent while there is no network.
      const isRetry = earlier > 0 && isSafe && navigator.onLine;
      if (isRetry || !earlier) requests.set(name, earlier + 1);
      return import(addressOf(isRetry ? retry : name, filesUrl));
    },
    explainFailure: (chunk, filesUrl) =>
      `Could not load ${addressOf(nameOf(chunk), filesUrl)}. If bh-shell.js has been moved or merged, set filesUrl to the folder that it came from.`,
    // Chunks inherit the script's trust, which markup that slipped into a guarded page could lend to any code.
    maySetFilesUrl: (configScript) =>
      nonce ? configScript.nonce === nonce : !integrity && !document.querySelector(GUARDED),
  };
}
