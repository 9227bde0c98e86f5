import { once } from '../../../core/lib/values.js';
import type { Runtime } from '../../runtime/definition.js';

const GATED = '[class*="optanon-category-"]';

// Only what was added is searched, so that a busy page does not pay for its whole size at each change.
const holdsGated = (node: Node): boolean =>
  node instanceof Element && (node.matches(GATED) || !!node.querySelector(GATED));

/**
 * Gives a function that brings the page's gated elements in line with consent, and from then on those added later.
 * A page without any never fetches the code for them.
 */
export function watchGated(runtime: Runtime): () => void {
  const { signal } = runtime.shell.env;
  const loadGate = once(async () => (await import('./gate.lazy.js')).createGate(runtime));
  // A failed load is tried again at the next change.
  const gateIfNeeded = async (): Promise<(() => void) | undefined> =>
    document.querySelector(GATED) ? loadGate().catch(() => undefined) : undefined;
  const release = async (): Promise<void> => (await gateIfNeeded())?.();

  const observer = new MutationObserver((changes) => {
    if (changes.some(({ addedNodes }) => [...addedNodes].some(holdsGated))) void release();
  });
  signal.addEventListener('abort', () => observer.disconnect());
  void gateIfNeeded();
  return () => {
    observer.observe(document.documentElement, { childList: true, subtree: true });
    void release();
  };
}
