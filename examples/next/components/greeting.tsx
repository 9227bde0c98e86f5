'use client';

import { useShell } from 'bh-shell/react';
import type { ReactNode } from 'react';

export function Greeting(): ReactNode {
  const { user, currency } = useShell();
  return (
    <p>
      Welcome, {String(user?.firstName ?? 'guest')}. Prices are in {currency ?? 'the sale’s currency'}.
    </p>
  );
}
