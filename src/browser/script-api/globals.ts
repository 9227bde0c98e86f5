import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ShellEventMap } from '../../core/env/events.js';
import type { TagAttributes } from '../features/names.js';
import type { BhShell } from './types.js';

export type QueuedCallback = (shell: BhShell) => void;

type Tag = keyof TagAttributes;
export type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<Tail>}`
  : Name;

/** An element, with a property for each attribute. It reads as text, or null where unset. */
export type ShellElement<Name extends Tag> = HTMLElement & {
  [Attribute in keyof TagAttributes[Name] as CamelCase<Attribute>]-?: TagAttributes[Name][Attribute] | null;
};

type Elements = { [Name in Tag]: ShellElement<Name> };
type JsxElements = {
  [Name in Tag]: DetailedHTMLProps<HTMLAttributes<Elements[Name]>, Elements[Name]> & TagAttributes[Name];
};

/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-namespace -- Declarations merge only in this form. */
declare global {
  interface Window {
    BhShell?: BhShell;
    /** Each callback pushed here runs once the shell is there, whichever loads first. */
    bhQueue?: { push(...callbacks: QueuedCallback[]): unknown };
  }
  interface HTMLElementTagNameMap extends Elements {}
  interface HTMLElementEventMap extends Pick<ShellEventMap, 'bh-navigate'> {}
  interface DocumentEventMap extends ShellEventMap {}
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends JsxElements {}
  }
}
