import type { ReactNode } from 'react';
import type { Item } from '../../core/site/menus.js';

/** The names that are also actions, where an element has them. */
const ACTING: unknown[] = ['login', 'register', 'logout', 'cookieSettings'];

interface LinkProps {
  item: Item;
  className?: string;
  newTab?: boolean;
}

export function MenuLink({ item, className, newTab }: LinkProps): ReactNode {
  const { name, label, href, icon, current } = item;
  const action = ACTING.includes(name) ? name : undefined;
  if (!href) {
    return (
      <button className={className} type="button" aria-haspopup="dialog" data-action={action}>
        {label}
      </button>
    );
  }
  return (
    <a
      className={className}
      href={href}
      target={newTab ? '_blank' : undefined}
      rel={newTab ? 'noopener' : undefined}
      aria-current={current ? 'page' : undefined}
      data-link={name}
      data-action={action}
    >
      {icon && <img className="emblem" loading="lazy" src={icon} alt="" />}
      {label}
    </a>
  );
}

/** A heading, which is a link where the item has a page, over the item's children. */
export function MenuGroup({ item }: { item: Item }): ReactNode {
  return (
    <>
      {item.label && <h2>{item.href ? <MenuLink item={item} /> : item.label}</h2>}
      <MenuList items={item.children} />
    </>
  );
}

export function MenuList({ items }: { items: Item[] }): ReactNode {
  return (
    <ul>
      {items.map((item, index) => (
        <li key={index}>{item.children.length ? <MenuGroup item={item} /> : <MenuLink item={item} />}</li>
      ))}
    </ul>
  );
}
