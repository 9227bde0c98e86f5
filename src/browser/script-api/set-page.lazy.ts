import { HEAD_ATTRIBUTE, headOf, type HeadTag, tagsOf } from '../../core/head/head.lazy.js';
import { checkMeta } from '../../core/head/meta.lazy.js';
import type { Shell } from '../../core/shell.js';

/** Finds the page's own tags that say the same thing, since a crawler could believe either. */
function duplicatesOf({ name, attributes }: HeadTag): Iterable<Element> {
  const identity = ['name', 'property', 'rel', 'hreflang']
    .filter((key) => key in attributes)
    .map((key) => `[${key}="${attributes[key]}" i]`);
  return identity.length ? document.head.querySelectorAll(name + identity.join('')) : [];
}

function write({ name, attributes, text }: HeadTag): void {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries({ ...attributes, [HEAD_ATTRIBUTE]: '' }))
    element.setAttribute(key, value);
  // Trusted Types report a script that is inserted with text, even JSON-LD, which never runs. So it goes in empty.
  const content = text ? element.appendChild(document.createTextNode('')) : undefined;
  document.head.appendChild(element);
  content?.appendData(text ?? '');
}

export async function setPage({ env, store, config, page }: Shell, meta: unknown): Promise<void> {
  await env.ready;
  // A router may have changed the address since the shell last looked.
  store.set(page.address, env.address());
  const head = headOf(
    checkMeta(meta, env.warn),
    store.get(page.site),
    store.get(page.address),
    store.get(config).appBanner,
  );
  const tags = tagsOf(head);
  for (const stale of [document.querySelectorAll(`[${HEAD_ATTRIBUTE}]`), ...tags.map(duplicatesOf)]) {
    for (const element of stale) element.remove();
  }
  document.title = head.title;
  tags.forEach(write);
}
