import type { Atom, Getter } from 'jotai/vanilla';
import type { ComponentType, ReactNode } from 'react';
import type { BrandId } from '../../core/config/brands.js';
import type { LocaleTag } from '../../core/config/locales.js';
import type { Rule } from '../../core/config/rules.js';
import type { Chunk, LoadOptions } from '../../core/foundation/chunks.js';
import type { Modal } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';
import type { Attributes, Site } from '../../core/site/site.js';
import type { FontName } from '../../themes/fonts.js';

export const COMMON_ATTRIBUTES = ['brand', 'locale', 'base-url'];

export interface CommonAttributes {
  /** The brand's id, in any letter case. Default: the page's brand. */
  brand?: BrandId;
  /** The language; a tag such as `nl_BE` or `zh-TW` means the nearest one. Default: the page's. */
  locale?: LocaleTag;
  /** Where the brand's site lives. Default: the config's `baseUrl`, else the page's origin. */
  'base-url'?: string;
}

/** Where the files that are no scripts lie, beside the loader or wherever a page's bundler put them. */
export interface Assets {
  fonts: Record<FontName, URL>;
  socialIcons: URL;
  flags: Chunk<{ flagFiles: Partial<Record<string, URL>> }>;
}

/** What React's chunk does for a page. */
export interface ReactSide {
  hydrate<Props>(surface: Surface<Props>, connection: Connection): Promise<void>;
  /** The modal host shows the active modal and the toasts as soon as it has these. */
  loadModalTexts(options?: LoadOptions): Promise<void>;
}

export type ReactChunk = Chunk<{ startReact(runtime: Runtime): ReactSide }>;

/** What the elements of one page share, besides the shell's state. */
export interface Runtime {
  shell: Shell;
  assets: Assets;
  /** The address of one of the assets, which follows `filesUrl`. */
  locate(get: Getter, file: URL): string;
  sheets: Map<string, CSSStyleSheet>;
  /** The elements on the page, in document order. Those that are plain text, which come by the thousand, are left out. */
  elements: Atom<Connection[]>;
  /** Notes that an element arrived, changed or left. */
  register(connection: Connection): void;
  /** Settles once the page has had its turn to call `configure`, which may add a brand that a tag names. */
  configured: Promise<unknown>;
  /** Rejects where React cannot load, or cannot run on this page. */
  loadReact(options?: LoadOptions): Promise<ReactSide>;
  modalKinds: Readonly<Partial<Record<string, ModalKind>>>;
  /** Opens a modal, or whatever has to come before it. */
  openModal(name: string, props?: Modal['props'], opener?: Attributes): void;
  /** The page scrolls again once every holder has let go. */
  lockScroll(holder: object, locked: boolean): void;
}

/** What an element's container reads its props from. */
export interface Source {
  shell: Shell;
  get: Getter;
  site: Site;
  attributes: Attributes;
  /** No server has it. */
  element?: HTMLElement;
  /** Whether no other of this tag comes before it: a floating box shows once, however many tags there are. */
  isFirst(among?: (connection: Connection) => boolean): boolean;
}

/** An element while it is on a page. */
export interface Connection {
  runtime: Runtime;
  shell: Shell;
  element: HTMLElement;
  root: ShadowRoot;
  isPlainText: boolean;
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
  /** The rule of each of those that takes only some values. A bad one gets a warning. */
  rules?: Partial<Record<string, Rule>>;
  /** The first such tag gives the page its brand, language and base URL. One that is listed earlier outranks it. */
  setsPageAttributes?: boolean;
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
  isPlainText?: boolean;
  /** A visitor sees it at once, so it is drawn a frame ahead of the other tags. */
  inFirstScreen?: boolean;
}

/** An element's markup, as the painter and React hand it to each other. */
export interface Surface<Props> {
  /** React hydrates this, never the shadow root, where a text mismatch would leave two copies. */
  wrapper: Element;
  props: Atom<Props>;
  view(props: Props): ReactNode;
  /** The props that the markup shows. */
  shown?: Props;
  /** Set while React draws. */
  hydrated?: boolean;
  /** React hydrates an element once at most, and never one whose view has thrown. */
  closedToReact?: boolean;
  draw(props: Props): void;
  drawn(props: Props): void;
}

/** What a modal's lazy file exports. */
export interface ModalView {
  Content: ComponentType<{ modal: Modal }>;
  /** Its own styles, beside the dialog's. */
  css?: string;
}

/** A modal, as the loader knows it. */
export interface ModalKind {
  /** The script API cannot open it, and no event tells of it. */
  unlisted?: true;
  /** The tag whose shadow root draws it, where the page has one. Default: the modal host. */
  drawnIn?: string;
  /** Does what has to come first instead of opening it, and says whether it did. */
  intercept?(shell: Shell, modal: Modal): boolean;
  /** Does the next best thing where the modal cannot load, and says whether it did. */
  fallBack?(shell: Shell, modal: Modal): boolean;
  /** Whether it is not given up after a failure, and opens once it can. */
  waitsForLoad?(modal: Modal): boolean;
}

/** What a feature brings to the loader. Work that can wait for the page is a function in a lazy file instead. */
export interface Feature {
  tags?: Definition[];
  modals?: Record<string, ModalKind>;
  /** Runs once, before any tag is defined. */
  start?(runtime: Runtime): void;
}
