import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { onRestore } from '../../core/lib/waiting.js';
import { onChange } from '../../core/lib/store.js';
import type { Suggestion } from '../../core/search/provider.js';
import type { Suggest } from '../../core/search/suggest.lazy.js';
import type { Connection } from '../runtime/definition.js';
import { isComposing } from '../ui/focus.lazy.js';

const TYPING_PAUSE = 200;
/** How long a list stays once the text has changed: the pause, and the time for a quick answer. */
const STAND_IN = 700;
/** A longer text was pasted for the search page, and could make a URL that the service refuses. */
const LONGEST_QUERY = 200;

/**
 * The answer to a query, or null where there is no query or the service failed.
 * The last answer stays for a moment, so that the list does not flicker while the next one comes.
 */
function useSuggestions(suggest: Suggest, query: string, { form }: HTMLInputElement): Suggestion[] | null {
  const [answer, setAnswer] = useState<{ query: string; found: Suggestion[] | null }>();
  const asks = query.length > 0 && query.length <= LONGEST_QUERY;
  if (!asks && answer) setAnswer(undefined);

  const isOutdated = !!answer && answer.query !== query;
  useEffect(() => {
    const timer = isOutdated ? setTimeout(() => setAnswer(undefined), STAND_IN) : undefined;
    return () => clearTimeout(timer);
  }, [isOutdated]);

  useEffect(() => {
    if (!asks) return undefined;
    const stale = new AbortController();
    const timer = setTimeout(async () => {
      // The list is closed while the visitor chooses a scope, so each choice comes with a new call.
      const scope = form?.querySelector('select')?.value;
      const found = await suggest(query, { signal: stale.signal, ...(scope && { scope }) }).catch(() => null);
      if (!stale.signal.aborted) setAnswer({ query, found });
    }, TYPING_PAUSE);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [suggest, query, asks, form]);
  return answer?.found ?? null;
}

export const LIST_ID = 'suggestions';
export const optionId = (index: number): string => `suggestion-${index}`;

export interface Combobox {
  /** Null while the list is closed. */
  suggestions: Suggestion[] | null;
  /** The index of the one that Enter would follow, or -1. */
  active: number;
  close(): void;
}

/** A phone's keyboard composes every word, in any script, so there a half-made one is a query too. */
const isStillComposing = (event: InputEvent): boolean =>
  event.isComposing && !matchMedia('(pointer: coarse)').matches;

/** One function for every render, which runs the latest handler. `useEffectEvent` would need React 19.2. */
function useHandler<Args extends unknown[]>(handler: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current(...args), []);
}

function useAttributes(element: Element, attributes: Record<string, string | undefined>): void {
  useLayoutEffect(() => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === undefined) element.removeAttribute(name);
      else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
  });
  const removeAll = useHandler(() =>
    Object.keys(attributes).forEach((name) => element.removeAttribute(name)),
  );
  useLayoutEffect(() => removeAll, [removeAll]);
}

/** Makes a combobox of the field that the loader drew. A new field would lose the text, the caret and an IME's state. */
export function useCombobox(
  { shell, root }: Connection,
  field: HTMLInputElement,
  suggest: Suggest,
): Combobox {
  // Empty while the list is closed. The visitor may have typed before this code arrived.
  const [query, setQuery] = useState(() => (root.activeElement === field ? field.value.trim() : ''));
  // An end of the list can be chosen before the list has come.
  const [chosen, setChosen] = useState<Suggestion | 'first' | 'last'>();
  // React cannot see a key press inside a shadow root, and would draw it later, perhaps after the next key.
  const choose = (next: typeof chosen): void => flushSync(() => setChosen(next));
  const suggestions = useSuggestions(suggest, query, field);
  const marked = typeof chosen === 'string' ? suggestions?.at(chosen === 'first' ? 0 : -1) : chosen;
  const active = marked && suggestions ? suggestions.indexOf(marked) : -1;
  const open = (): void => setQuery(field.value.trim());
  const close = (): void => setQuery('');

  const onKeyDown = useHandler((event: KeyboardEvent): void => {
    if (isComposing(event)) return;
    const { key } = event;
    if (!suggestions?.length) {
      if (key === 'Escape') close();
      if (key !== 'ArrowDown' && key !== 'ArrowUp') return;
      event.preventDefault();
      setChosen(key === 'ArrowDown' ? 'first' : 'last');
      return open();
    }
    if (key === 'ArrowDown') choose(suggestions[active + 1]);
    else if (key === 'ArrowUp') choose(active < 0 ? suggestions.at(-1) : suggestions[active - 1]);
    else if (key === 'Escape') close();
    // As a click, so that the link goes the way of all the header's links, through `bh-navigate`.
    else if (key === 'Enter' && active >= 0) root.getElementById(optionId(active))?.click();
    else {
      if (/^(ArrowLeft|ArrowRight|Home|End)$/.test(key)) choose(undefined);
      return;
    }
    event.preventDefault();
  });
  const onInput = useHandler((event: Event): void => {
    setChosen(undefined);
    if (!isStillComposing(event as InputEvent)) open();
  });
  const onLeave = useHandler(close);

  // Before the next key can land, or the first query would miss it.
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    field.addEventListener('keydown', onKeyDown, { signal });
    for (const type of ['input', 'compositionend', 'focus', 'click'])
      field.addEventListener(type, onInput, { signal });
    field.addEventListener('blur', onLeave, { signal });
    field.form?.addEventListener('submit', onLeave, { signal });
    // Back may restore the page as it was left: in WebKit with the field emptied, and in Firefox with a new `focus`.
    onRestore(() => field.blur(), signal);
    onRestore(onLeave, signal);
    onChange(shell.store, shell.page.route, onLeave, signal);
    return () => leaving.abort();
  }, [shell, field, onKeyDown, onInput, onLeave]);

  useAttributes(field, {
    role: 'combobox',
    // The browser's own list of earlier entries would lie over ours.
    autocomplete: 'off',
    'aria-autocomplete': 'list',
    'aria-controls': LIST_ID,
    'aria-expanded': String(!!suggestions?.length),
    'aria-activedescendant': active < 0 ? undefined : optionId(active),
  });
  return { suggestions, active, close };
}
