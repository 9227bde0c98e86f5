import type { Atom, Getter, PrimitiveAtom } from 'jotai/vanilla';
import type { ReactNode } from 'react';
import type { BrandId } from '../../core/config/brands.js';
import type { LocaleTag } from '../../core/config/locales.js';
import type { Relay } from '../../core/lib/relay.js';
import type { Modal } from '../../core/modals/state.js';
import type { SearchProvider } from '../../core/search/provider.js';
import type { Shell } from '../../core/shell.js';
import type { Attributes, Site } from '../../core/site/site.js';
import type { FontName } from '../../themes/fonts.js';
import type { ModalKind } from './modal-kind.js';
import type { Surface } from './surface.js';

export const COMMON_ATTRIBUTES = ['brand', 'locale', 'base-url'];

export interface CommonAttributes {
  /** The brand's id, in any letter case. Default: the page's brand. */
  brand?: BrandId;
  /** The language; a tag such as `nl_BE` or `zh-TW` means the nearest one. Default: the page's. */
  locale?: LocaleTag;
  /** Where the brand's site lives. Default: the config's `baseUrl`, else the page's origin. */
  'base-url'?: string;
}

/** Fetches a lazy file. Its identity is the key under which the runtime keeps the result. */
export type Load<Chunk> = () => Promise<Chunk>;

/** Where the files that are no scripts lie, beside the loader or wherever a page's bundler put them. */
export interface Assets {
  fonts: Record<FontName, URL>;
  socialIcons: URL;
  flags(): Promise<{ flagFiles: Partial<Record<string, URL>> }>;
}

/** What the elements of one page share, besides the shell's state. */
export interface Runtime {
  shell: Shell;
  assets: Assets;
  sheets: Map<string, CSSStyleSheet>;
  /** The elements on the page, in document order. Inert ones, which come by the thousand, are left out. */
  elements: Atom<Connection[]>;
  /** Notes that an element arrived, changed or left. */
  register(connection: Connection): void;
  /** Elements on their way to the check of their attributes. */
  unchecked: Relay<Connection>;
  /** Fetches a chunk once, and again after a failure. */
  load<Chunk>(load: Load<Chunk>): Promise<Chunk>;
  /** The chunk, once `load` has fetched it. */
  loaded<Chunk>(get: Getter, load: Load<Chunk>): Chunk | undefined;
  /** Rejects where React cannot load, or cannot run on this page. */
  loadReact(): Promise<{ hydrate<Props>(surface: Surface<Props>, connection: Connection): Promise<void> }>;
  modalKinds: Readonly<Partial<Record<string, ModalKind>>>;
  /** Opens a modal, or whatever has to come before it. */
  openModal(name: string, props?: Modal['props'], opener?: Attributes): void;
  /** The page's own source of search suggestions. In a record, since jotai would call a function. */
  search: PrimitiveAtom<{ provider?: SearchProvider | null }>;
  /** The page scrolls again once every holder has let go. */
  lockScroll(holder: object, locked: boolean): void;
}

/** What an element's container reads its props from. */
export interface Source {
  shell: Shell;
  get: Getter;
  site: Site;
  attributes: Attributes;
  /** Whether no other of this tag comes before it: a floating box shows once, however many tags there are. */
  isFirst(): boolean;
}

/** An element while it is on a page. */
export interface Connection {
  runtime: Runtime;
  shell: Shell;
  element: HTMLElement;
  root: ShadowRoot;
  inert: boolean;
  attributes(): Attributes;
  site(): Site;
  /** Listens inside the shadow root, also to events that do not bubble, until the element leaves. */
  on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void;
  /** Aborts when the element leaves. */
  signal: AbortSignal;
}

/** Runs for a click on, or the submit of, a node whose `data-action` names it. */
export type Action = (connection: Connection, event: Event, target: HTMLElement) => void;

export interface Definition<Props = unknown, Tag extends string = string, Own = Attributes> {
  tag: Tag;
  /** Besides the common ones. */
  attributes: (keyof Own & string)[];
  css: string;
  /** A pure function without hooks: the loader paints it, the server renders it and React hydrates it. */
  view(props: Props): ReactNode;
  container(source: Source): Props;
  /** Delegated from the shadow root, so that a click works alike before React, with it, and where it cannot run. */
  actions?: Record<string, Action>;
  /** Warns of bad values among the element's own attributes. */
  check?(connection: Connection): void;
  connect?(connection: Connection): void;
  /** Text in the page's own style, with nothing to reach for: no theme, no listeners and no React. */
  inert?: boolean;
  /** A visitor sees it at once, so on a long page it is drawn a frame ahead of the other tags. */
  inFirstScreen?: boolean;
}
