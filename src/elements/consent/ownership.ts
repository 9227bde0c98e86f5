import { onChange } from '../../core/lib/store.js';
import type { Runtime } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';

/** Makes the shell the owner of consent while the page has a `bh-consent`. */
export function trackOwnership({ shell: { env, store, consent }, elements }: Runtime): void {
  const update = (): void => store.set(consent.owned, !!findElement(store.get(elements), 'bh-consent'));
  onChange(store, elements, update, env.signal);
}
