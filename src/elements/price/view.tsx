import type { ReactNode } from 'react';

export interface PriceProps {
  /** In the sale's currency. Without it the element's own text shows. */
  sale?: string;
  converted?: string;
}

export function PriceView({ sale, converted }: PriceProps): ReactNode {
  if (!sale) return <slot />;
  return (
    <>
      <span part="amount">{sale}</span>
      {converted && ' '}
      {converted && <span part="converted">{converted}</span>}
    </>
  );
}
