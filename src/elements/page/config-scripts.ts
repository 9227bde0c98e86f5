import type { Shell } from '../../core/shell.js';

/** Gives a function that takes in each config script not yet seen; they may stand before or after ours. */
export function createConfigReader({ configure, env }: Shell): () => void {
  const seen = new WeakSet<Element>();
  return () => {
    for (const script of document.querySelectorAll('script[data-bh-config]')) {
      if (seen.has(script)) continue;
      try {
        configure(JSON.parse(script.textContent));
      } catch (error) {
        // The parser may have delivered only a part so far.
        if (document.readyState === 'loading') continue;
        env.warn(`Ignored the data-bh-config script, which is not valid JSON: ${(error as Error).message}`);
      }
      seen.add(script);
    }
  };
}
