// A gated script runs no more often than it would without the gate, whatever a router does to the page.
import { sourceOf } from './needs.lazy.js';

/** In the body the mark is an attribute, which the copy that `innerHTML +=` makes has too. */
const STARTED = 'data-bh-started';

/** In the head it is not, since Turbo and its like add each script of the next page that differs from ours. */
const startedInHead = new WeakSet<Element>();

/** For each script that has run, a node in the head. Routers leave that alone, and `innerHTML +=` replaces it. */
const traces = new Map<string, Comment>();

const codeOf = (script: HTMLScriptElement): string =>
  `${script.getAttribute('src') ?? sourceOf(script)} ${script.text}`;

export function markStarted(script: HTMLScriptElement): void {
  const trace = traces.get(codeOf(script)) ?? new Comment();
  traces.set(codeOf(script), trace);
  if (!document.head.contains(script)) script.toggleAttribute(STARTED, true);
  else {
    startedInHead.add(script);
    document.head.append(trace);
  }
}

/** Keeps the head as a router expects it, before a script in it is changed to run. */
export function leaveStandIn(script: HTMLScriptElement): void {
  if (!startedInHead.has(script)) return;
  const standIn = script.cloneNode(true) as Element;
  startedInHead.add(standIn);
  script.before(standIn);
}

export function hasStarted(script: HTMLScriptElement): boolean {
  if (script.hasAttribute(STARTED) || startedInHead.has(script)) return true;
  const trace = traces.get(codeOf(script));
  // Astro gives this mark to the scripts that an earlier page had, and a page the other to those that Turbo must not repeat.
  const isRepeated = script.matches('[data-astro-exec],[data-turbo-eval=false]');
  return !!trace && (isRepeated || (document.head.contains(script) && !trace.isConnected));
}
