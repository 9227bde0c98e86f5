import type { ReactNode } from 'react';
import { imageUrl, linkUrl } from '../../core/site/links.js';
import type { Site } from '../../core/site/site.js';
import { GivenText } from './given-text.js';

/** Styles choose the overlay's logo, so that it follows an attribute that a page adds to included HTML. */
export function Logo({ site, overlayLogo }: { site: Site; overlayLogo?: string }): ReactNode {
  const { name, logo, wordmark, label } = site.brand;
  const text = label ? `${wordmark} ` : wordmark;
  return (
    <a className="logo" part="logo" href={linkUrl(site, 'home')} aria-label={name} translate="no">
      {overlayLogo && (
        <img className="overlay-logo" loading="lazy" src={imageUrl(site, overlayLogo)} alt="" />
      )}
      <slot name="logo">
        {logo ? (
          // Inside a picture, React's server renderer adds no preload link for the image.
          <picture>
            <img src={imageUrl(site, logo)} alt={name} />
          </picture>
        ) : (
          <span className="wordmark">
            <GivenText text={text} site={site} />
            {label && <small>{label}</small>}
          </span>
        )}
      </slot>
    </a>
  );
}
