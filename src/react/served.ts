'use client';

import { createContext, useContext, useState, useSyncExternalStore } from 'react';
import { readState } from '../browser/script-api/state.js';
import type { ShellState } from '../browser/script-api/types.js';
import type { Config } from '../core/config/index.js';
import { applyPrefetched } from '../core/handover/prefetched.js';
import { createWarn } from '../core/lib/warn.js';
import type { Shell } from '../core/shell.js';
import type { Snapshot } from '../server/render/snapshot.js';
import { addressFrom, createRequestShell } from '../server/shell.js';

/** The page as the server knew it. The browser builds the same, so that hydration starts from equal values. */
export interface Served {
  shell: Shell;
  state: ShellState;
  nonce?: string;
  /** Without a request the locale is a guess, which must not outrank the page's own. */
  knowsRequest: boolean;
}

/** Next.js refuses `Date.now()` in a static page, whose time would stand still. Ours may, since the loader draws it again. */
const now = (): number => performance.timeOrigin + performance.now();

export function createServed(config: Config, snapshot?: Snapshot, nonce?: string): Served {
  const shell = createRequestShell(
    {
      config,
      hosts: new Set(snapshot && [snapshot.cookieDomain]),
      warn: createWarn(),
    },
    snapshot?.address ?? addressFrom({ hostname: '', pathname: '/', search: '' }),
    new Headers(snapshot?.headers),
    { now },
  );
  applyPrefetched(shell, snapshot?.handover ?? {});
  return { shell, state: readState(shell, shell.store.get), nonce, knowsRequest: !!snapshot };
}

export const ServedContext = createContext<Served | undefined>(undefined);

let guest: Served | undefined;

/** Outside a provider, all requests share a guest's page with no config. */
export const useServed = (): Served => useContext(ServedContext) ?? (guest ??= createServed({}));

export const isShared = (served: Served): boolean => served === guest;

const neverChanges = (): (() => void) => () => undefined;

/** Whether a component began as server HTML, as against being mounted in the browser. */
export function useIsFromServer(): boolean {
  const isHydrating = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );
  return useState(isHydrating)[0];
}
