import { clearIfRefused } from '../../../core/consent/cleanup.lazy.js';
import { attempt } from '../../../core/lib/values.js';
import type { Shell } from '../../../core/shell.js';
import { findGated, missingOf, needsOf, sourceOf } from './needs.lazy.js';
import { hasStarted, leaveStandIn, markStarted } from './started.lazy.js';

type Write = (...texts: string[]) => void;

const writers = new Map<Element | null, Write>();
let restores: (() => void)[] = [];

/** Intercepts a method while one of our scripts is the one running. Gives the undo. */
function intercept(
  name: 'write' | 'writeln' | 'open' | 'close',
  act: (write: Write, texts: string[]) => void,
): () => void {
  const own = Object.getOwnPropertyDescriptor(document, name);
  const original = Reflect.get(document, name) as Write;
  const value: Write = (...texts) => {
    const write = writers.get(document.currentScript);
    return write ? act(write, texts) : original.apply(document, texts);
  };
  Reflect.defineProperty(document, name, { value, configurable: true, writable: true });
  return () => {
    // The script may have put a function of its own there.
    if (Reflect.get(document, name) !== value) return;
    if (own) Object.defineProperty(document, name, own);
    else Reflect.deleteProperty(document, name);
  };
}

/**
 * On a parsed page, `document.write` would replace the page. Until the result is called, what this script
 * writes appears at its place instead. The result gives the scripts among it, which have not run.
 */
function catchWrites(script: HTMLScriptElement): () => HTMLScriptElement[] {
  // The browser's own parser, fed piece by piece, since a tag may open in one call and close in a later one.
  let draft: Document | undefined;
  const written: Node[] = [];
  const end = document.createTextNode('');

  function moveToPage({ body }: Document): void {
    // The draft runs no scripts, and so takes a fallback's markup for real.
    for (const root of [body, ...written]) {
      if (root instanceof Element)
        for (const fallback of root.querySelectorAll('noscript')) fallback.remove();
    }
    written.push(...body.childNodes);
    end.before(...body.childNodes);
  }

  if (!writers.size) {
    restores = [
      intercept('write', (write, texts) => write(...texts)),
      intercept('writeln', (write, texts) => write(...texts, '\n')),
      intercept('open', () => undefined),
      intercept('close', () => undefined),
    ];
  }
  writers.set(script, (...texts) => {
    if (!draft) {
      draft = document.implementation.createHTMLDocument();
      draft.write('<!doctype html><body>');
      if (document.body.contains(script)) script.after(end);
      else document.body.append(end);
    }
    draft.write(...texts);
    moveToPage(draft);
  });

  return () => {
    writers.delete(script);
    if (!writers.size) for (const undo of restores) undo();
    if (draft) {
      draft.close();
      moveToPage(draft);
    }
    end.remove();
    return written.flatMap((node) => {
      if (node instanceof HTMLScriptElement) return [node];
      return node instanceof Element ? [...node.querySelectorAll('script')] : [];
    });
  };
}

/** One that hangs, or that the browser never started, must not hold the rest for good. */
const TIMEOUT = 10_000;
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
    setTimeout(resolve, TIMEOUT);
  });

/** Runs a script in a node's place, and then the scripts that it wrote. Settles when the next may run. */
async function runAt(place: ChildNode, script: HTMLScriptElement, afterRun: () => void): Promise<void> {
  const endWrites = catchWrites(script);
  // Also for one that arrives after its time is up.
  script.addEventListener('load', afterRun);
  place.replaceWith(script);
  async function finish(): Promise<void> {
    if (script.src) await settled(script);
    for (const written of endWrites()) {
      if (written.isConnected && RUNNABLE_TYPE.test(written.type))
        await runAt(written, copyOf(written), afterRun);
    }
  }
  const finished = finish();
  if (!script.src || !script.hasAttribute('async')) await finished;
}

/** The page's own node stays where it is, since a framework may hold it, and will want to remove it. */
async function run(shell: Shell, gated: HTMLScriptElement): Promise<void> {
  // Under a CSP the element itself goes out and in again, with its nonce and the source that Trusted Types already
  // accepted. Elsewhere a copy runs after it, since one that came by innerHTML or from React never would.
  const guarded = gated.nonce || document.querySelector('script[nonce],meta[content*="trusted-types"]');
  const script = (guarded ? undefined : attempt(() => copyOf(gated))) ?? gated;
  if (script === gated) leaveStandIn(gated);
  // Turbo loads the next page anew if it lacks a script with this mark.
  script.removeAttribute('data-turbo-track');
  const source = sourceOf(gated);
  if (source && !script.src) script.src = source;
  const place = document.createTextNode('');
  gated.after(place);
  script.remove();
  if (gated.dataset.type?.trim().toLowerCase() === 'module') script.type = 'module';
  else script.removeAttribute('type');
  // Consent may be withdrawn while it downloads, and what it then stores must go.
  const needs = needsOf(shell, gated);
  const running = runAt(place, script, () => clearIfRefused(shell, needs));
  if (script === gated) return running;
  // React, hydrating later, would take a copy for a mismatch, redraw its app and so have the script run twice.
  // One that is yet to run, or that looks its own tag up, still needs its place.
  if (!script.src && !script.type && !script.text.includes('currentScript')) script.remove();
  // It has started. A router that keeps a copy of the page must not run it again, past the gate.
  else script.type = 'text/x-started';
  return running;
}

const isInline = (script: HTMLScriptElement): boolean => !script.src && !sourceOf(script);

/** Gives a function that runs the granted scripts, each once and in order, and settles once no inline one is left. */
export function createScriptGate(shell: Shell): () => Promise<void> {
  let running: Promise<void> | undefined;
  const due = (): HTMLScriptElement[] =>
    findGated<HTMLScriptElement>(shell, 'script[type="text/plain" i]').filter(
      (script) => !hasStarted(script) && !missingOf(shell, script).length,
    );

  function runNext(): void {
    const [script] = due();
    if (running || !script) return;
    markStarted(script);
    running = run(shell, script)
      .catch(reportError)
      .then(() => {
        running = undefined;
        runNext();
      });
  }

  return async () => {
    runNext();
    while (running && due().some(isInline)) await running;
  };
}
