import type { ReactNode } from 'react';
import { linkUrl } from '../../core/site/links.js';
import { useScreen } from '../ui/screen.lazy.js';

/** What creating an account means agreeing to. The links open a new tab, so that the form keeps what was typed. */
export function Terms(): ReactNode {
  const { site, t } = useScreen();
  const parts = t('registerTerms', { terms: '\0terms\0', privacy: '\0privacy\0' }).split('\0');
  return (
    <p className="terms">
      {parts.map((part) =>
        part === 'terms' || part === 'privacy' ? (
          <a key={part} className="link" href={linkUrl(site, part)} target="_blank" rel="noopener">
            {site.t(part)}
          </a>
        ) : (
          part
        ),
      )}
    </p>
  );
}
