import type { Chunk } from '../../../core/foundation/chunks.js';
import { sleep } from '../../../core/lib/browser.lazy.js';
import { once } from '../../../core/lib/values.js';
import type { Runtime } from '../../runtime/definition.js';
import { GATED } from './needs.lazy.js';

const GATE: Chunk<typeof import('./gate.lazy.js')> = () => import('./gate.lazy.js');

/** A script that is slow to arrive holds up the inline ones after it, and must not hold up the signals for long. */
const LONGEST_WAIT = 2000;

const isGated = (node: Node): boolean => node instanceof Element && node.matches(GATED);

// Only what changed is searched, so that a busy page does not pay for its whole size at each change.
const touchesGated = ({ type, target, addedNodes }: MutationRecord): boolean =>
  type === 'attributes'
    ? isGated(target)
    : [...addedNodes].some((node) => isGated(node) || (node instanceof Element && node.querySelector(GATED)));

/**
 * Gives a function that brings the page's gated elements in line with consent, and from then on those that are added
 * or changed. Where inline scripts may have to run, its result settles once they have. A page without gated elements
 * never fetches the code for them.
 */
export function watchGated(runtime: Runtime): () => Promise<unknown> | undefined {
  const { env, store, chunks, consent } = runtime.shell;
  const loadGate = once(async () => (await chunks.load(GATE, { canWait: true })).createGate(runtime));

  async function release(): Promise<void> {
    if (document.querySelector(GATED)) await (await loadGate())();
  }

  const observer = new MutationObserver((changes) => {
    if (changes.some(touchesGated)) void release();
  });
  env.signal.addEventListener('abort', () => observer.disconnect());
  return () => {
    if (!store.get(consent.owned)) return undefined;
    const attributeFilter = ['class', 'type', 'src', 'data-src', 'data-bh-src', 'data-bh-service'];
    observer.observe(document.documentElement, { childList: true, subtree: true, attributeFilter });
    const released = release();
    const hasInline = document.querySelector(
      `script${GATED}[type="text/plain" i]:not(:empty,[data-bh-started])`,
    );
    return hasInline ? Promise.race([released, sleep(LONGEST_WAIT)]) : undefined;
  };
}
