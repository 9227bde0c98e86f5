import { atom } from 'jotai/vanilla';
import { onChange } from '../../core/lib/store.js';
import { splitPage } from '../../core/site/paths.js';
import type { Connection } from './definition.js';

/** The `locale` that a server wrote is that of one address, so it moves on with a router. One set by hand stays. */
export function followPrefix({ shell: { store, page, config }, element, site, signal }: Connection): void {
  let served = element.getAttribute('locale');
  if (!served || element.getAttribute('data-rendered') !== '') return;
  const prefix = atom((get) => splitPage(get(page.site), get(page.address).path).locale);
  const follow = (): void => {
    if (store.get(config).locale || element.getAttribute('locale') !== served) return;
    served = store.get(prefix) ?? site().brand.defaultLocale;
    element.setAttribute('locale', served);
  };
  onChange(store, prefix, follow, signal);
}
