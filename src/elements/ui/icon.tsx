import type { ReactNode } from 'react';

const PATHS = {
  menu: 'M2 6h20M2 12h20M2 18h20',
  close: 'M5 5l14 14M19 5L5 19',
  search: 'M16 16l6 6M18 10a8 8 0 1 1-16 0 8 8 0 0 1 16 0',
  chevron: 'M7 10l5 5 5-5',
};

export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className={`icon ${name}-icon`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
