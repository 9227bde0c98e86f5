import type { ReactNode } from 'react';
import type { Site } from '../../core/site/site.js';
import { Icon } from '../ui/icon.js';

export interface CurrencyProps {
  site: Site;
  currency: string | null;
}

export function CurrencyButton({ site, currency }: CurrencyProps): ReactNode {
  const label = site.t('currency');
  return (
    <button
      className="picker"
      part="currency"
      type="button"
      lang={site.tag}
      aria-haspopup="dialog"
      aria-label={currency ? `${label}: ${currency}` : label}
      data-action="currency"
    >
      {currency ? <span className="code">{currency}</span> : label}
      <Icon name="chevron" />
    </button>
  );
}
