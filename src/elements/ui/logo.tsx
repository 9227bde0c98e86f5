import type { ReactNode } from 'react';
import { imageUrl, linkUrl } from '../../core/site/links.js';
import type { Site } from '../../core/site/site.js';
import { GivenText } from './given-text.js';

/** Such a name needs no `bdi`, which would start up the browser's two-way text layout before the first paint. */
const isLeftToRight = (text: string, { dir }: Site): boolean => dir === 'ltr' && !/[^\0-\u058f]/.test(text);

export function Logo({ site }: { site: Site }): ReactNode {
  const { name, logo, wordmark, label } = site.brand;
  const text = label ? `${wordmark} ` : wordmark;
  return (
    <a className="logo" part="logo" href={linkUrl(site, 'home')} aria-label={name} translate="no">
      <slot name="logo">
        {logo ? (
          // Inside a picture, React's server renderer adds no preload link for the image.
          <picture>
            <img src={imageUrl(site, logo)} alt={name} />
          </picture>
        ) : (
          <span className="wordmark">
            {isLeftToRight(text, site) ? text : <GivenText text={text} site={site} />}
            {label && <small>{label}</small>}
          </span>
        )}
      </slot>
    </a>
  );
}
