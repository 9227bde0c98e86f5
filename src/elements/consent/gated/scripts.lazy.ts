import { attempt } from '../../../core/lib/values.js';
import type { Shell } from '../../../core/shell.js';
import { catchWrites } from './document-write.lazy.js';
import { findGated, missingGroups } from './groups.lazy.js';

/** One that hangs, or that the browser never started, must not hold the rest for good. */
const PATIENCE = 10_000;
const RUNNABLE_TYPE = /^(module|.*(java|ecma)script.*)?$/i;

function copyOf(script: HTMLScriptElement): HTMLScriptElement {
  const copy = document.createElement('script');
  for (const { name, value } of script.attributes) copy.setAttribute(name, value);
  if (script.nonce) copy.nonce = script.nonce;
  copy.text = script.text;
  return copy;
}

const settled = (script: HTMLScriptElement): Promise<unknown> =>
  new Promise((resolve) => {
    for (const type of ['load', 'error']) script.addEventListener(type, resolve);
    setTimeout(resolve, PATIENCE);
  });

/** Runs a script in a node's place, and then the scripts that it wrote. Settles when the next may run. */
async function runAt(place: ChildNode, script: HTMLScriptElement): Promise<void> {
  const endWrites = catchWrites(script);
  place.replaceWith(script);
  async function finish(): Promise<void> {
    if (script.src) await settled(script);
    for (const written of endWrites()) {
      if (written.isConnected && RUNNABLE_TYPE.test(written.type)) await runAt(written, copyOf(written));
    }
  }
  const finished = finish();
  if (!script.src || !script.hasAttribute('async')) await finished;
}

function run(gated: HTMLScriptElement): Promise<void> {
  // Under a CSP the element itself goes back in, with its nonce and the source that Trusted Types already
  // accepted. Elsewhere a copy does, since one that came by innerHTML would never run.
  const guarded = gated.nonce || document.querySelector('script[nonce],meta[content*="trusted-types"]');
  const script = (guarded ? undefined : attempt(() => copyOf(gated))) ?? gated;
  const place = document.createTextNode('');
  gated.replaceWith(place);
  script.removeAttribute('type');
  return runAt(place, script);
}

/** Gives a function that runs the granted scripts, each once and in order. */
export function createScriptGate(shell: Shell): () => void {
  let running = false;
  const next = (): HTMLScriptElement | undefined =>
    findGated<HTMLScriptElement>(shell, 'script[type="text/plain" i]').find(
      (script) => !missingGroups(shell, script).length,
    );

  return async () => {
    if (running) return;
    running = true;
    for (let script = next(); script; script = next()) await run(script).catch(reportError);
    running = false;
  };
}
