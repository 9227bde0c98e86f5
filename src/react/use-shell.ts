'use client';

import { useSyncExternalStore } from 'react';
import { shell, type ShellState } from '../index.js';
import { useServed } from './served.js';

/** The shell's state. While React hydrates, it is the state that the server rendered with. */
export function useShell(): ShellState {
  const { state } = useServed();
  return useSyncExternalStore(shell.subscribe, shell.getState, () => state);
}
