import type { Getter } from 'jotai/vanilla';
import type { ReactNode } from 'react';
import type { Shell } from '../../core/shell.js';
import type { Attributes, Site } from '../../core/site.js';
import type { HostPage } from '../page/host-page.js';

export const COMMON_ATTRIBUTES = ['brand', 'locale', 'base-url'];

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
  host: HostPage;
  shell: Shell;
  element: HTMLElement;
  root: ShadowRoot;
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

export interface Definition<Props> {
  tag: string;
  /** Besides the common ones. */
  attributes: string[];
  css: string;
  /** A pure function without hooks: the loader paints it, the server renders it and React hydrates it. */
  view(props: Props): ReactNode;
  container(source: Source): Props;
  /** Delegated from the shadow root, so that a click works alike before React, with it, and where it cannot run. */
  actions?: Record<string, Action>;
  /** Warns of bad values among the element's own attributes. */
  check?(connection: Connection): void;
  connect?(connection: Connection): void;
  /** Text in the host's own style, with nothing to reach for: no theme, no listeners and no React. */
  inert?: boolean;
}
