import { atom } from 'jotai/vanilla';
import { onChange } from '../../../core/lib/store.js';
import { attempt } from '../../../core/lib/values.js';
import type { Runtime } from '../../runtime/definition.js';
import { loadWording, wordingOf } from '../wording.lazy.js';
import { findGated, missingGroups } from './groups.lazy.js';
import { drawPlaceholder } from './placeholder.lazy.js';

/** Out and in again, a frame or plug-in starts empty, and adds no step to the page's history. */
function restart(element: Element, change: () => void): void {
  const place = document.createTextNode('');
  element.replaceWith(place);
  change();
  place.replaceWith(element);
}

/** A sandbox would keep us out of the empty frame. It is lifted for that one document, which holds only ours. */
function openEmptyFrame(frame: HTMLIFrameElement): void {
  const sandbox = frame.getAttribute('sandbox');
  if (sandbox === null || (frame.contentDocument && frame.sandbox.contains('allow-scripts'))) return;
  restart(frame, () => frame.removeAttribute('sandbox'));
  frame.setAttribute('sandbox', sandbox);
}

/** A player reads its sources only when told to. */
function reloadPlayer(element: Element): void {
  if (element.matches('source,video,audio')) element.closest<HTMLMediaElement>('video,audio')?.load();
}

/** Gives a function that loads each granted `data-src`, unloads the others, and draws the frames' placeholders. */
export function createEmbedGate(runtime: Runtime): () => void {
  const { shell } = runtime;
  const { env, store } = shell;
  const wording = atom((get) => wordingOf(runtime, get));
  /** What the page showed in an element before it was granted. */
  const standIns = new WeakMap<Element, string | null>();
  /** The frames that are empty for a placeholder. */
  const waiting = new WeakSet<Element>();
  /** Those that we cannot draw into, as on a page that is sandboxed itself. */
  const closed = new WeakSet<Element>();

  function load(element: Element, source: string): void {
    // Once only: a player's script may change the address afterwards.
    if (standIns.has(element) || attempt(() => new URL(source, document.baseURI).protocol) === 'javascript:')
      return;
    const shown = element.getAttribute('src');
    standIns.set(element, shown === source ? null : shown);
    if (shown === source) return;
    const setSource = (): void => element.setAttribute('src', source);
    if (waiting.delete(element)) {
      const focused = document.activeElement === element;
      restart(element, setSource);
      if (focused) (element as HTMLElement).focus({ preventScroll: true });
    } else setSource();
    reloadPlayer(element);
  }

  function unload(element: Element, source: string): void {
    if (!standIns.has(element) && element.getAttribute('src') !== source) return;
    const standIn = standIns.get(element);
    standIns.delete(element);
    restart(element, () => (standIn ? element.setAttribute('src', standIn) : element.removeAttribute('src')));
    reloadPlayer(element);
  }

  function explain(frame: HTMLIFrameElement, missing: string[]): void {
    if (!['', 'about:blank'].includes(frame.getAttribute('src') ?? '') || frame.hasAttribute('srcdoc'))
      return;
    // One that the page has moved starts anew, inside its sandbox.
    if (!waiting.has(frame) || !(frame.contentDocument || closed.has(frame))) openEmptyFrame(frame);
    waiting.add(frame);
    if (!frame.contentDocument) closed.add(frame);
    // Firefox replaces an empty frame's first document a moment later.
    frame.addEventListener('load', redraw, { signal: env.signal });
    if (store.get(wording).ready) drawPlaceholder(runtime, store.get(wording), frame, missing);
    else void loadWording(runtime);
  }

  function redraw({ target }: Event): void {
    const frame = target as HTMLIFrameElement;
    if (waiting.has(frame) && frame.contentDocument) explain(frame, missingGroups(shell, frame));
  }

  function update(): void {
    for (const element of findGated(shell, '[data-src]:not(script)')) {
      const source = element.getAttribute('data-src') ?? '';
      const missing = missingGroups(shell, element);
      try {
        if (missing.length) unload(element, source);
        else load(element, source);
        if (missing.length && element instanceof HTMLIFrameElement) explain(element, missing);
      } catch (error) {
        // Trusted Types refuses a plug-in's address, which must not hold up the other elements.
        reportError(error);
      }
    }
  }

  onChange(store, wording, update, env.signal);
  return update;
}
