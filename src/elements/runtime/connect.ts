import { type Atom, atom, type PrimitiveAtom } from 'jotai/vanilla';
import { localeRule } from '../../core/config/locales.js';
import { baseUrlRule, choiceRule, type Rule } from '../../core/config/rules.js';
import { onChange, watch } from '../../core/lib/store.js';
import type { Attributes } from '../../core/site/site.js';
import type { Connection, Definition, Runtime, Surface } from './definition.js';
import { listen } from './listen.js';
import { paint } from './paint.js';
import { setPopover } from './popover.js';
import { adoptStyles, stylesOf } from './styles.js';

/** Keeps an element's markup current: by painting, until the visitor reaches for it and React takes over. */
export function render<Props>(
  { view, isPlainText }: Definition<Props>,
  connection: Connection,
  props: Atom<Props>,
): void {
  const { runtime, shell, root, signal } = connection;
  const surface: Surface<Props> = {
    // A server's markup has this span already.
    wrapper: root.querySelector('span') ?? root.appendChild(document.createElement('span')),
    props,
    view,
    draw(next) {
      paint(surface.wrapper, view(next));
      surface.drawn(next);
    },
    drawn(next) {
      surface.shown = next;
      // The top layer is out of reach of a transformed or clipped ancestor. Entering it computes styles, so it
      // waits for the frame, which does that anyway.
      const box = !isPlainText && surface.wrapper.querySelector<HTMLElement>('[popover=manual]');
      if (box) requestAnimationFrame(() => setPopover(box, true));
    },
  };
  surface.wrapper.className = 'shell';
  surface.wrapper.toggleAttribute('data-wrapper', true);

  const repaint = (): void => {
    try {
      if (!surface.hydrated) surface.draw(shell.store.get(props));
    } catch (error) {
      // React would crash alike, and replace the link between a visitor's press and release.
      surface.closedToReact = true;
      shell.report(error);
    }
  };
  onChange(shell.store, props, repaint, signal);
  repaint();
  if (isPlainText) return;

  const reached = new Promise((resolve) => {
    // A touch begins with `pointerover` too.
    for (const type of ['pointerover', 'focusin'] as const) connection.on(type, resolve);
  });
  void reached.then(async () => {
    shell.store.set(shell.modals.isExpected, true);
    // Where React cannot run, the painted element still works.
    const react = await runtime.loadReact({ canWait: true }).catch(() => undefined);
    await react?.hydrate(surface, connection);
  });
}

/** Warns of each bad value. The readers of attributes already pass over them. An empty one is unset. */
function checkAttributes(
  { shell: { env, store, page }, element, attributes }: Connection,
  ownRules: Definition['rules'],
): void {
  // Built on use, since a page may hold thousands of prices that name no brand.
  const brand: Rule = (...given) => choiceRule([...store.get(page.brands).keys()])(...given);
  const rules: Definition['rules'] = { brand, locale: localeRule, 'base-url': baseUrlRule, ...ownRules };
  const checker = { report: env.warn, locales: store.get(page.locales) };
  for (const [name, value] of Object.entries(attributes()))
    if (value) rules[name]?.(value, `<${element.localName}> ${name}`, checker);
}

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
    isPlainText: !!definition.isPlainText,
    signal,
    attributes: () => store.get(attributes),
    site: () => store.get(site),
    on: (type, listener) => root.addEventListener(type, listener as EventListener, { capture: true, signal }),
  };
  const announce = (): void => {
    runtime.register(connection);
    void runtime.configured.then(() => {
      checkAttributes(connection, definition.rules);
      definition.check?.(connection);
    });
  };

  announce();
  if (definition.isPlainText) adoptStyles(runtime, root, [definition.css]);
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
        element,
        isFirst: (among = () => true) =>
          get(runtime.elements).find(
            (other) => other.element.localName === definition.tag && among(other),
          ) === connection,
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
