import type { ReactNode } from 'react';
import type { Address } from '../../core/env/address.js';
import { type Item, navigationOf } from '../../core/site/menus.js';
import type { Site } from '../../core/site/site.js';
import type { Connection } from '../runtime/definition.js';
import { GivenText } from '../ui/given-text.js';
import { Icon } from '../ui/icon.js';
import { Description, ItemLabel, MenuLink, MenuList } from '../ui/menu.js';

/** The labels that surely fit on one row at the narrowest desktop width, in letters, with three for each gap. */
const ROW_LENGTH = 124;

const isCard = ({ image, children }: Item): boolean => !!image && !children.length;

/** All of the header's `details` share a name, so that the browser keeps one open at most. */
function Panel({ site, item }: { site: Site; item: Item }): ReactNode {
  const [links, cards] = [item.children.filter((child) => !isCard(child)), item.children.filter(isCard)];
  const heading = (
    <>
      <span>
        <GivenText text={`${item.label} `} site={site} />
      </span>
      <Description site={site} item={item} />
    </>
  );
  return (
    <details name="menu">
      <summary className="tab" aria-current={item.current || undefined}>
        <ItemLabel site={site} item={item} />
        <Icon name="chevron" />
      </summary>
      <div className="panel">
        {item.href ? (
          <a className="overview" href={item.href}>
            {heading}
            <span className="link">{site.t('viewAll')}</span>
          </a>
        ) : (
          item.description && <p className="overview">{heading}</p>
        )}
        {links.length > 0 && <MenuList site={site} items={links} />}
        {cards.length > 0 && <MenuList className="cards" site={site} items={cards} />}
      </div>
    </details>
  );
}

export function Navigation({ site, address }: { site: Site; address: Address }): ReactNode {
  const items = navigationOf(site, address);
  // Spread over the width, a few items or a short second row would look scattered.
  const spread = items.length > 5 && items.reduce((sum, { label }) => sum + label.length + 3, 0) < ROW_LENGTH;
  return (
    <nav part="navigation" aria-label={site.t('navigation')}>
      <ul className={spread ? 'tabs spread' : 'tabs'}>
        {items.map((item, index) => (
          <li key={index}>
            {item.children.length ? (
              <Panel site={site} item={item} />
            ) : (
              <MenuLink className="tab" site={site} item={{ ...item, description: undefined }} />
            )}
          </li>
        ))}
      </ul>
    </nav>
  );
}

/** A card whose picture fails keeps its place and its text, without the browser's broken-image sign. */
export function markFailedPictures({ on }: Connection): void {
  function mark({ type, target }: Event): void {
    const picture = target as Element;
    if (picture.matches('nav img')) picture.toggleAttribute('data-failed', type === 'error');
  }
  on('load', mark);
  on('error', mark);
}
