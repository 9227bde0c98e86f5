import { adoptPrefetched, type Prefetched } from '../core/handover/prefetched.js';
import type { Shell } from '../core/shell.js';

/** Gives a function that takes in each config script not yet seen; they may stand before or after ours. */
export function createConfigReader(shell: Shell): () => void {
  const seen = new WeakSet<Element>();
  return () => {
    for (const script of document.querySelectorAll('script[data-bh-config],script[data-bh-state]')) {
      if (seen.has(script)) continue;
      try {
        // Trimming drops the byte order mark of a file that a template included.
        const json: unknown = JSON.parse(script.textContent.trim());
        if (script.hasAttribute('data-bh-state')) adoptPrefetched(shell, json as Prefetched);
        else shell.configure(json);
      } catch (error) {
        // The parser may have delivered only a part so far.
        if (document.readyState === 'loading') continue;
        shell.env.warn(
          `Ignored the data-bh-config script, which is not valid JSON: ${(error as Error).message}`,
        );
      }
      seen.add(script);
    }
  };
}
