import { consentWhere } from '../../core/config/consent.js';
import { onChange } from '../../core/lib/store.js';
import { type Runtime } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';
import type { OneTrustWindow } from './settings.js';

/** Makes the shell the owner of consent where the page has a `bh-consent`, and OneTrust's follower elsewhere. */
export function trackOwnership({ shell, elements }: Runtime): void {
  const { env, store, consent } = shell;
  const { signal } = env;
  const follow = (event?: Event): void => {
    const active: unknown =
      (event as CustomEvent | undefined)?.detail ?? (window as OneTrustWindow).OnetrustActiveGroups;
    if (!active || store.get(consent.owned)) return;
    store.set(
      consent.followed,
      consentWhere((group) => String(active).split(',').includes(group)),
    );
  };
  follow();
  addEventListener('OneTrustGroupsUpdated', follow, { signal });
  onChange(
    store,
    elements,
    () => store.set(consent.owned, !!findElement(store.get(elements), 'bh-consent')),
    signal,
  );
  // A newer choice, made in another tab, outranks what this page was told.
  onChange(
    store,
    shell.cookies.raw('OptanonAlertBoxClosed'),
    () => store.set(consent.followed, null),
    signal,
  );
}
