import { atom } from 'jotai/vanilla';
import { onChange } from '../../core/lib/store.js';
import { loadedUrl } from '../../core/lib/urls.js';
import { toJson } from '../../core/lib/values.js';
import { splitPage } from '../../core/site/links.js';
import type { Runtime } from '../../elements/runtime/definition.js';

/**
 * The `locale` that a server wrote is that of one address, so it moves on with a router. Such a tag has a bare
 * `data-rendered`, which it loses when anyone else sets its locale.
 */
export function followPrefix({ shell: { env, store, page, config }, elements }: Runtime): void {
  const prefix = atom((get) => splitPage(get(page.site), get(page.address).path).locale);

  function follow(): void {
    if (store.get(config).locale) return;
    for (const { element, site } of store.get(elements)) {
      if (element.getAttribute('data-rendered') !== '' || !element.hasAttribute('locale')) continue;
      element.setAttribute('locale', store.get(prefix) ?? site().brand.defaultLocale);
      element.setAttribute('data-rendered', '');
    }
  }

  onChange(store, prefix, follow, env.signal);
  // A router may have been quicker than this chunk.
  const loaded = loadedUrl();
  if (loaded && splitPage(store.get(page.site), loaded.pathname).locale !== store.get(prefix)) follow();
}

const isAlternate = (node: Node): boolean => node instanceof HTMLLinkElement && !!node.hreflang;

/** A router may write a page's `hreflang` links after it has changed the address. */
export function followAlternates({ shell: { env, store, page } }: Runtime): void {
  const read = (): void => store.set(page.address, env.address());
  const observer = new MutationObserver((changes) => {
    const nodes = changes.flatMap(({ target, addedNodes, removedNodes }) => [
      target,
      ...addedNodes,
      ...removedNodes,
    ]);
    // In a task of its own, since another router writes them just before.
    if (nodes.some(isAlternate)) setTimeout(read);
  });
  observer.observe(document.head, { childList: true, subtree: true, attributeFilter: ['href'] });
  env.signal.addEventListener('abort', () => observer.disconnect());
  // A script may have been quicker than this chunk.
  if (toJson(env.address().alternates) !== toJson(store.get(page.address).alternates)) read();
}
