import { atom } from 'jotai/vanilla';
import type { ComponentType } from 'react';
import type { Connection, Load } from './definition.js';

/** A part of an element that only React draws, after hydration. It reaches its place through a portal. */
export interface Addition {
  Content: ComponentType<{ connection: Connection }>;
}

/** The addition of each tag that has one on this page. */
export const additions = atom<Partial<Record<string, Load<Addition>>>>({});
