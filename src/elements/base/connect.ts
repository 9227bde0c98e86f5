import { atom, type PrimitiveAtom } from 'jotai/vanilla';
import type { Attributes } from '../../core/site.js';
import { watch } from '../../core/store.js';
import { findElement, type HostPage } from '../page/host-page.js';
import { checkAttributes } from './check-attributes.js';
import type { Connection, Definition } from './definition.js';
import { listen } from './listen.js';
import { render } from './render.js';
import { adoptStyles, stylesOf } from './styles.js';

/** Brings an element to life on a page, over its server-rendered markup where it has any. */
export function connect<Props>(
  definition: Definition<Props>,
  host: HostPage,
  element: HTMLElement,
  attributes: PrimitiveAtom<Attributes>,
): { update(attributes: Attributes): void; stop(): void } {
  const { shell } = host;
  const { store } = shell;
  const leaving = new AbortController();
  const { signal } = leaving;
  const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  const site = atom((get) => shell.page.siteFor(get, get(attributes)));
  const connection: Connection = {
    host,
    shell,
    element,
    root,
    signal,
    attributes: () => store.get(attributes),
    site: () => store.get(site),
    on: (type, listener) => root.addEventListener(type, listener as EventListener, { capture: true, signal }),
  };
  const announce = (): void => {
    host.register(connection);
    void shell.env.ready.then(() => {
      checkAttributes(connection);
      definition.check?.(connection);
    });
  };

  announce();
  if (definition.inert) adoptStyles(host, root, [definition.css]);
  else {
    watch(store, site, ({ brand }) => adoptStyles(host, root, stylesOf(definition, brand)), signal);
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
        isFirst: () => findElement(get(host.elements), definition.tag) === connection,
      }),
    ),
  );
  definition.connect?.(connection);

  return {
    update(next) {
      store.set(attributes, next);
      announce();
    },
    stop() {
      leaving.abort();
      host.register(connection);
    },
  };
}
