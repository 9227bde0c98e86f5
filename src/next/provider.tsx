import type { ReactNode } from 'react';
import { ShellProvider as ReactProvider } from '../react/provider.js';
import { snapshotOf } from '../server/render/snapshot.js';
import type { Visit } from '../server/visit.js';
import { Routing } from './routing.js';

interface Props {
  /** From `getVisit`. */
  visit: Visit;
  /** For the rendered styles, under a Content Security Policy. */
  nonce?: string;
  children?: ReactNode;
}

/** For the root layout: gives the page its config and visit, and the shell's links to Next's router. */
export function ShellProvider({ visit, nonce, children }: Props): ReactNode {
  const snapshot = snapshotOf(visit);
  // The router fetches what a page needs, and would not use a prefetched document.
  const config = { prefetch: false, ...snapshot.config };
  return (
    <ReactProvider snapshot={{ ...snapshot, config }} nonce={nonce}>
      <Routing />
      {children}
    </ReactProvider>
  );
}
