import type { ReactNode } from 'react';
import { type Item, navigationOf } from '../../core/site/menus.js';
import type { Site } from '../../core/site/site.js';
import { Icon } from '../ui/icon.js';
import { MenuLink, MenuList } from '../ui/menu.js';
import type { HeaderProps } from './props.js';

/** The labels that surely fit on one row at the narrowest desktop width, in letters, with three for each gap. */
const ROW_LENGTH = 124;

/** All of the header's `details` share a name, so that the browser keeps one open at most. */
function Panel({ site, item }: { site: Site; item: Item }): ReactNode {
  return (
    <details name="menu">
      <summary className="tab" aria-current={item.current || undefined}>
        {item.label}
        <Icon name="chevron" />
      </summary>
      <div className="panel">
        {item.href && (
          <a className="overview" href={item.href}>
            <span>{`${item.label} `}</span>
            <span className="link">{site.t('viewAll')}</span>
          </a>
        )}
        <MenuList items={item.children} />
      </div>
    </details>
  );
}

export function Navigation({ site, address }: HeaderProps): ReactNode {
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
              <MenuLink className="tab" item={item} />
            )}
          </li>
        ))}
      </ul>
    </nav>
  );
}
