import { atom } from 'jotai/vanilla';
import { watch } from '../../core/lib/store.js';
import { type Addition, additions } from '../runtime/additions.lazy.js';
import type { Load, Runtime } from '../runtime/definition.js';

const loadSuggestions: Load<Addition> = () => import('./suggestions.lazy.js');

/** Gives the header its suggestions, for as long as the page has a source of them. */
export function startSearch({ shell: { env, store, config }, search }: Runtime): void {
  const hasSource = atom((get) => !!(get(search).provider || get(config).endpoints?.suggest));
  const offer = (offered: boolean): void =>
    store.set(additions, (all) => ({ ...all, 'bh-header': offered ? loadSuggestions : undefined }));
  watch(store, hasSource, offer, env.signal);
}
