import { atom } from 'jotai/vanilla';
import { onChange } from '../../../core/lib/store.js';
import { httpUrl } from '../../../core/lib/urls.js';
import { attempt } from '../../../core/lib/values.js';
import type { Runtime } from '../../runtime/definition.js';
import { findId, granting, openConsent } from '../settings.js';
import { type ConsentTexts, consentTextsOf, loadConsentTexts } from '../texts.lazy.js';
import { findGated, missingOf, sourceOf } from './needs.lazy.js';
import css from './placeholder.css?inline';

/** What each frame's document shows, so that drawing the same again does not take the focus from its button. */
const drawn = new WeakMap<Document, string>();

/**
 * Draws into the empty frame's own document. So it has the frame's size, the page gets no new node or style,
 * and a CSP has nothing to refuse.
 */
function drawPlaceholder(
  runtime: Runtime,
  { site, t, groups }: ConsentTexts,
  frame: HTMLIFrameElement,
  missing: string[],
): void {
  const { shell } = runtime;
  const inside = frame.contentDocument;
  if (!inside?.defaultView || !inside.body) return;
  const described = groups.flatMap((group) => [group, ...group.services]);
  const labels = missing.map((id) => described.find((each) => each.id === id)?.label ?? id);
  const values = {
    groups: new Intl.ListFormat(site.tag).format(labels),
    source: httpUrl(sourceOf(frame)?.replace(/^\/\//, 'https://'))?.hostname ?? location.hostname,
  };
  const reason = t('consentEmbedText', values);
  const signature = `${site.brand.id} ${reason} ${missing}`;
  if (drawn.get(inside) === signature) return;
  drawn.set(inside, signature);

  const sheet = new inside.defaultView.CSSStyleSheet();
  sheet.replaceSync(css);
  inside.adoptedStyleSheets = [sheet];
  // A page's `--bh-*` properties do not reach into a frame.
  const outside = getComputedStyle(frame);
  for (const [token, value] of Object.entries(site.brand.theme)) {
    inside.documentElement.style.setProperty(
      `--_${token}`,
      outside.getPropertyValue(`--bh-${token}`) || value,
    );
  }
  Object.assign(inside.documentElement, { lang: site.tag, dir: site.dir });
  inside.title = reason;

  const add = (tag: string, className: string, textContent: string, onclick?: () => void): unknown =>
    inside.body.appendChild(Object.assign(inside.createElement(tag), { className, textContent, onclick }));
  inside.body.replaceChildren();
  add('p', '', reason);
  // What the config lacks cannot be granted.
  if (missing.every((id) => findId(shell, id))) {
    add('button', 'allow', t('consentEmbedAllow', values), () =>
      shell.consent.choose(granting(missing), 'visitor', missing),
    );
  }
  add('button', 'settings', site.t('cookieSettings'), () => openConsent(runtime));
}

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

/** Whether a frame without a `src` shows a page all the same, as lazysizes makes it do. A sandbox hides that. */
function wasNavigated(element: Element): boolean {
  if (!(element instanceof HTMLIFrameElement) || element.matches('[src],[srcdoc]')) return false;
  const inside = element.contentDocument;
  return inside ? inside.URL !== 'about:blank' : !element.hasAttribute('sandbox') && origin !== 'null';
}

/** A player reads its sources only when told to. */
function reloadPlayer(element: Element): void {
  if (element.matches('source,video,audio')) element.closest<HTMLMediaElement>('video,audio')?.load();
}

/** Gives a function that loads each granted `data-src`, unloads the others, and draws the frames' placeholders. */
export function createEmbedGate(runtime: Runtime): () => void {
  const { shell } = runtime;
  const { env, store } = shell;
  const consentTexts = atom((get) => consentTextsOf(runtime, get));
  /** The address that each element was given, and what the page showed in it before. */
  const loaded = new WeakMap<Element, { source: string; standIn: string | null }>();
  /** The frames that are empty for a placeholder. */
  const waiting = new WeakSet<Element>();
  /** Those that we cannot draw into, as on a page that is sandboxed itself. */
  const closed = new WeakSet<Element>();

  function load(element: Element, source: string): void {
    const earlier = loaded.get(element);
    // Once for each address: a player's script may change `src` afterwards.
    if (
      earlier?.source === source ||
      attempt(() => new URL(source, document.baseURI).protocol) === 'javascript:'
    )
      return;
    const shown = element.getAttribute('src');
    const pagesOwn = shown === source ? null : shown;
    loaded.set(element, { source, standIn: earlier ? earlier.standIn : pagesOwn });
    if (shown === source) return;
    const setSource = (): void => element.setAttribute('src', source);
    if (waiting.delete(element) || (earlier && element instanceof HTMLIFrameElement)) {
      const focused = document.activeElement === element;
      restart(element, setSource);
      if (focused) (element as HTMLElement).focus({ preventScroll: true });
    } else setSource();
    reloadPlayer(element);
  }

  function unload(element: Element): void {
    const standIn = loaded.get(element)?.standIn;
    loaded.delete(element);
    waiting.delete(element);
    restart(element, () => (standIn ? element.setAttribute('src', standIn) : element.removeAttribute('src')));
    reloadPlayer(element);
  }

  const warnOfEarlyLoad = ({ localName }: Element): void =>
    env.warn(
      `A gated <${localName}> was loaded without consent, by its src or by a lazy loader that reads data-src. ` +
        'Give its address as data-bh-src alone.',
    );

  function explain(frame: HTMLIFrameElement, missing: string[]): void {
    if (!['', 'about:blank'].includes(frame.getAttribute('src') ?? '') || frame.hasAttribute('srcdoc'))
      return;
    // One that the page has moved starts anew, inside its sandbox.
    if (!waiting.has(frame) || !(frame.contentDocument || closed.has(frame))) openEmptyFrame(frame);
    waiting.add(frame);
    if (!frame.contentDocument) closed.add(frame);
    // Firefox replaces an empty frame's first document a moment later.
    frame.addEventListener('load', redraw, { signal: env.signal });
    if (store.get(consentTexts).ready) drawPlaceholder(runtime, store.get(consentTexts), frame, missing);
    else void loadConsentTexts(runtime);
  }

  function redraw({ target }: Event): void {
    const frame = target as HTMLIFrameElement;
    if (waiting.has(frame) && (frame.contentDocument || wasNavigated(frame))) update();
  }

  function updateOne(element: Element): void {
    const source = sourceOf(element);
    const missing = missingOf(shell, element);
    // Without a source it stays as it is: a lazy loader may have tidied `data-src` away.
    if (!missing.length) return source ? load(element, source) : undefined;
    if (loaded.has(element)) unload(element);
    else if (source && (element.getAttribute('src') === source || wasNavigated(element))) {
      warnOfEarlyLoad(element);
      unload(element);
    } else if (!source && element.matches('iframe[src],img[src]')) warnOfEarlyLoad(element);
    if (source && element instanceof HTMLIFrameElement) explain(element, missing);
  }

  function update(): void {
    for (const element of findGated(shell, ':not(script)')) {
      try {
        updateOne(element);
      } catch (error) {
        // Trusted Types refuses a plug-in's address, which must not hold up the other elements.
        reportError(error);
      }
    }
  }

  onChange(store, consentTexts, update, env.signal);
  // A film plays on in a hidden tab, where the shell does not otherwise look for another tab's withdrawal.
  const timer = setInterval(() => document.hidden && shell.cookies.sync(), 1000);
  env.signal.addEventListener('abort', () => clearInterval(timer));
  return update;
}
