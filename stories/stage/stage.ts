import { render } from 'lit-html';
import { defineElements } from '../../dist/module/browser/define.js';
import type { Runtime } from '../../dist/module/elements/runtime/definition.js';
import { addFonts } from '../../dist/module/themes/fonts.js';
import type { Example } from '../examples/example.js';
import type { Tag } from '../examples/index.js';
import { createMemoryRuntime, files, type Visit } from './runtime.js';
import { examplePage } from './page.js';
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
    this.#applies = example.brands?.includes(visit.brand) ?? true;
    this.runtime = createMemoryRuntime(example, visit, this.#ending.signal);
    this.style.display = 'block';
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
    return (this.#played ??= this.#takeSteps());
  }

  async #takeSteps(): Promise<void> {
    const { signal } = this.#ending;
    const { steps = [], shows } = this.#example;
    const reach = (selector: string): Promise<HTMLElement> =>
      until(() => find(this, selector), selector, signal);
    if (!this.#applies) return;
    try {
      await until(() => this.isConnected, 'the stage to be on the page', signal);
      for (const step of steps) await takeStep(step, this.runtime, reach);
      await reach(shows);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  connectedCallback(): void {
    const { signal } = this.#ending;
    // A submit does not leave its shadow root, and the roots exist only after this callback.
    queueMicrotask(() => {
      for (const { shadowRoot } of this.querySelectorAll('*')) {
        shadowRoot?.addEventListener('submit', (event) => event.preventDefault());
      }
    });
    // Storybook may size its frame after the story has played, and a resize closes the mobile menu.
    const replay = (): unknown => this.#played && !find(this, this.#example.shows) && this.#takeSteps();
    if (this.#example.viewport) queueMicrotask(() => addEventListener('resize', replay, { signal }));
  }

  disconnectedCallback(): void {
    this.#ending.abort();
  }
}

customElements.define('story-stage', Stage);
addFonts(files.fonts);
defineElements((element) => {
  const stage = element.closest<Stage>('story-stage');
  if (!stage) throw new Error(`In a story, <${element.localName}> must stand on a Stage.`);
  return stage.runtime;
});
