import { render } from 'lit-html';
import { defineElements } from '../../dist/module/browser/assemble.js';
import { onChange } from '../../dist/module/core/lib/store.js';
import type { Runtime } from '../../dist/module/elements/runtime/definition.js';
import { addFonts } from '../../dist/module/themes/fonts.js';
import type { Example, Step } from '../examples/example.js';
import type { Tag } from '../examples/index.js';
import { examplePage } from './page.js';
import { reveal } from './reveal.js';
import { createMemoryRuntime, files, type Visit } from './runtime.js';
import { find, takeStep, until } from './steps.js';

/** One example with a shell of its own, which ends when the stage leaves the page. */
export class Stage extends HTMLElement {
  readonly runtime: Runtime;
  readonly #example: Example;
  readonly #applies: boolean;
  readonly #ending = new AbortController();
  #played?: Promise<void>;

  constructor(tag: Tag, example: Example, visit: Visit) {
    super();
    this.#example = example;
    // The whole page takes the element's brand and language, as a real one takes its header's.
    const [brand, locale] = [
      example.attributes?.brand || visit.brand,
      example.attributes?.locale || visit.locale,
    ];
    this.#applies = example.brands?.includes(brand) ?? true;
    this.runtime = createMemoryRuntime(example, { ...visit, brand, locale }, this.#ending.signal);
    this.style.display = 'block';
    this.dir = this.runtime.shell.store.get(this.runtime.shell.page.site).dir;
    const note = this.#applies
      ? undefined
      : `Only these brands have this state: ${example.brands?.join(', ')}.`;
    render(examplePage(tag, example, note), this);

    // Links and the search form lead nowhere, as there is no site behind them.
    this.addEventListener('click', (event) => {
      const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
      if (link && !event.defaultPrevented) visit.log?.('leave', { href: link.href });
      if (link) event.preventDefault();
    });
  }

  /** Takes the example's steps, once, and settles when its state shows or the stage has left. */
  play(): Promise<void> {
    return (this.#played ??= this.#takeSteps(this.#example.steps));
  }

  async #takeSteps(steps: Step[] = []): Promise<void> {
    const { signal } = this.#ending;
    const { shows } = this.#example;
    const reach = (selector: string): Promise<HTMLElement> =>
      until(() => reveal(this, selector), `${selector} to be visible`, signal);
    if (!this.#applies) return;
    try {
      await until(() => this.isConnected, 'the stage to be on the page', signal);
      for (const step of steps) await takeStep(step, this.runtime, reach);
      await reach(shows);
      // The mobile menu takes its place a frame after opening, which may push the state out of view again.
      await new Promise(requestAnimationFrame);
      reveal(this, shows);
      this.#holdProgress();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** The progress bar stops by itself after a while, which a story that ends with it running must outlast. */
  #holdProgress(): void {
    const { store, progress } = this.runtime.shell;
    const restart = (): void => {
      if (!store.get(progress.running)) progress.start();
    };
    if (store.get(progress.running)) onChange(store, progress.running, restart, this.#ending.signal);
  }

  /** Another width closes the mobile menu, or moves the state into it. */
  #restore(): void {
    const { steps, shows } = this.#example;
    const again = (): Promise<void> => this.#takeSteps(find(this, shows) ? [] : steps);
    // The designer may have put the state out of reach, as by accepting cookies.
    this.#played?.then(again).catch(() => undefined);
  }

  connectedCallback(): void {
    const { signal } = this.#ending;
    // A submit does not leave its shadow root, and the roots exist only after this callback.
    queueMicrotask(() => {
      for (const { shadowRoot } of this.querySelectorAll('*')) {
        shadowRoot?.addEventListener('submit', (event) => event.preventDefault());
      }
    });
    let width = innerWidth;
    const onResize = (): void => {
      // In the next frame, once the header has closed its menus.
      if (width !== innerWidth) requestAnimationFrame(() => this.#restore());
      width = innerWidth;
    };
    addEventListener('resize', onResize, { signal });
  }

  disconnectedCallback(): void {
    this.#ending.abort();
  }
}

customElements.define('story-stage', Stage);
addFonts((name) => files.fonts[name].href);
defineElements((element) => {
  const stage = element.closest<Stage>('story-stage');
  if (!stage) throw new Error(`In a story, <${element.localName}> must stand on a Stage.`);
  return stage.runtime;
});
