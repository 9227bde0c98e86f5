import { atom } from 'jotai/vanilla';
import type { Attributes } from '../../core/site/site.js';
import { connect } from './connect.js';
import { COMMON_ATTRIBUTES, type Definition, type Runtime } from './definition.js';

/** The page that an element belongs to, asked each time it is inserted. */
export type FindRuntime = (element: HTMLElement, definition: Pick<Definition, 'isPlainText'>) => Runtime;

export const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** A property's value as an attribute's. A boolean one is present or absent. */
export function attributeText(value: unknown): string | undefined {
  if (value === null || value === undefined || value === false) return undefined;
  return value === true ? '' : String(value);
}

export function defineElement<Props>(definition: Definition<Props>, findRuntime: FindRuntime): void {
  const names = [...COMMON_ATTRIBUTES, ...definition.attributes];

  class ShellElement extends HTMLElement {
    static observedAttributes = names;
    #live?: { update(attributes: Attributes): void; stop(): void };

    #read(): Attributes {
      return Object.fromEntries(names.map((name) => [name, this.getAttribute(name) ?? undefined]));
    }

    connectedCallback(): void {
      // A property set before the upgrade hides the accessor.
      for (const property of names.map(propertyName)) {
        if (!Object.hasOwn(this, property)) continue;
        const value: unknown = Reflect.get(this, property);
        Reflect.deleteProperty(this, property);
        Reflect.set(this, property, value);
      }
      // The parser may still be filling a server-rendered shadow root, which works meanwhile.
      if (document.readyState === 'loading' && this.hasAttribute('data-rendered') && !this.nextSibling) {
        document.addEventListener('DOMContentLoaded', () => this.connectedCallback());
      } else if (this.isConnected) {
        // A move takes boxes out of the top layer, and may change which tag comes first.
        this.attributeChangedCallback();
        this.#live ??= connect(definition, findRuntime(this, definition), this, atom(this.#read()));
      }
    }

    disconnectedCallback(): void {
      // An element that is only moved keeps its state.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#live?.stop();
        this.#live = undefined;
      });
    }

    attributeChangedCallback(): void {
      this.#live?.update(this.#read());
    }
  }

  for (const name of names) {
    Object.defineProperty(ShellElement.prototype, propertyName(name), {
      get(this: HTMLElement) {
        return this.getAttribute(name);
      },
      set(this: HTMLElement, value: unknown) {
        const text = attributeText(value);
        if (text === undefined) this.removeAttribute(name);
        else this.setAttribute(name, text);
      },
    });
  }
  if (!customElements.get(definition.tag)) customElements.define(definition.tag, ShellElement);
}
