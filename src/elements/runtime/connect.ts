import { atom, type PrimitiveAtom } from 'jotai/vanilla';
import { watch } from '../../core/lib/store.js';
import type { Attributes } from '../../core/site/site.js';
import { checkAttributes } from './check-attributes.js';
import type { Connection, Definition, Runtime } from './definition.js';
import { listen } from './listen.js';
import { findElement } from './registry.js';
import { render } from './render.js';
import { adoptStyles, stylesOf } from './styles.js';

/** Brings an element to life on a page, over its server-rendered markup where it has any. */
export function connect<Props>(
  definition: Definition<Props>,
  runtime: Runtime,
  element: HTMLElement,
  attributes: PrimitiveAtom<Attributes>,
): { update(attributes: Attributes): void; stop(): void } {
  const { shell } = runtime;
  const { store } = shell;
  const leaving = new AbortController();
  const { signal } = leaving;
  const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  const site = atom((get) => shell.page.siteFor(get, get(attributes)));
  const connection: Connection = {
    runtime,
    shell,
    element,
    root,
    inert: !!definition.inert,
    signal,
    attributes: () => store.get(attributes),
    site: () => store.get(site),
    on: (type, listener) => root.addEventListener(type, listener as EventListener, { capture: true, signal }),
  };
  const announce = (): void => {
    runtime.register(connection);
    void shell.env.ready.then(() => {
      checkAttributes(connection);
      definition.check?.(connection);
    });
  };

  announce();
  if (definition.inert) adoptStyles(runtime, root, [definition.css]);
  else {
    watch(store, site, ({ brand }) => adoptStyles(runtime, root, stylesOf(definition, brand)), signal);
    root.querySelector('style')?.remove();
    listen(connection, definition.actions);
  }
  render(
    definition,
    connection,
    atom((get) =>
      definition.container({
        shell,
        get,
        site: get(site),
        attributes: get(attributes),
        isFirst: () => findElement(get(runtime.elements), definition.tag) === connection,
      }),
    ),
  );
  definition.connect?.(connection);

  return {
    update(next) {
      // From now on the locale is no longer the server's, which would follow the route.
      if (next.locale !== connection.attributes().locale) element.removeAttribute('data-rendered');
      store.set(attributes, next);
      announce();
    },
    stop() {
      leaving.abort();
      runtime.register(connection);
    },
  };
}
