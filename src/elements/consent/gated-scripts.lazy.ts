import type { Consent } from '../../core/config/consent.js';
import { attempt } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';

const GATED = 'script[type="text/plain" i][class*="optanon-category-"]';

/** `optanon-category-C0002-C0004` needs both groups. */
function isGranted(script: Element, consent: Partial<Record<string, boolean>>): boolean {
  const groups = [...script.classList].flatMap(
    (name) => /^optanon-category-(.+)/.exec(name)?.[1]?.split('-') ?? [],
  );
  return groups.length > 0 && groups.every((group) => consent[group]);
}

function copyOf(script: HTMLScriptElement): HTMLScriptElement {
  const copy = document.createElement('script');
  for (const { name, value } of script.attributes) copy.setAttribute(name, value);
  copy.text = script.text;
  return copy;
}

/** Runs a script. Settles when the next may run. */
function run(gated: HTMLScriptElement): Promise<unknown> | undefined {
  // Under a CSP the element itself goes back in, with its nonce and the source that Trusted Types already
  // accepted. Elsewhere a copy does, since one that came by innerHTML would never run.
  const guarded = gated.nonce || document.querySelector('script[nonce],meta[content*="trusted-types"]');
  const script = (guarded ? undefined : attempt(() => copyOf(gated))) ?? gated;
  const place = document.createTextNode('');
  gated.replaceWith(place);
  script.removeAttribute('type');
  place.replaceWith(script);
  if (!script.src || script.hasAttribute('async')) return undefined;
  return new Promise((resolve) => {
    for (const type of ['load', 'error']) script.addEventListener(type, resolve);
    // One that hangs, or that the browser never started, must not hold the rest for good.
    setTimeout(resolve, 10_000);
  });
}

/** Gives a function that runs the granted scripts, each once and in order, and from then on those added later. */
export function createScriptGate({ env, store, consent }: Shell): () => void {
  let running = false;
  const granted = (): Partial<Consent> => (store.get(consent.owned) ? store.get(consent.groups) : {});
  const next = (): HTMLScriptElement | undefined =>
    [...document.querySelectorAll<HTMLScriptElement>(GATED)].find((script) => isGranted(script, granted()));

  async function runAll(): Promise<void> {
    if (running) return;
    running = true;
    for (let script = next(); script; script = next()) await run(script);
    running = false;
  }

  // Only what was added is searched, so that a busy page does not pay for its whole size at each change.
  const holdsGated = (node: Node): boolean =>
    node.nodeType === Node.ELEMENT_NODE &&
    ((node as Element).matches(GATED) || !!(node as Element).querySelector(GATED));
  const observer = new MutationObserver((changes) => {
    if (changes.some(({ addedNodes }) => [...addedNodes].some(holdsGated))) void runAll();
  });
  env.signal.addEventListener('abort', () => observer.disconnect());
  return () => {
    observer.observe(document.documentElement, { childList: true, subtree: true });
    void runAll();
  };
}
