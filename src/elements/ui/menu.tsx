import type { ReactNode } from 'react';
import type { Item } from '../../core/site/menus.js';
import type { Site } from '../../core/site/site.js';
import { GivenText } from './given-text.js';

interface ItemProps {
  site: Site;
  item: Item;
  /** A picture stands for the label, where it would otherwise stand above it. */
  hasBadges?: boolean;
}

export const ItemLabel = ({ site, item: { icon, label } }: ItemProps): ReactNode => (
  <>
    {icon && <img className="emblem" loading="lazy" src={icon} alt="" />}
    {label
      .split(/(\r?\n)/)
      .map((line, index) =>
        index % 2 ? <br key={index} /> : <GivenText key={index} text={line} site={site} />,
      )}
  </>
);

export const Description = ({ site, item: { description } }: ItemProps): ReactNode =>
  description && (
    <small>
      <GivenText text={description} site={site} />
    </small>
  );

function ItemContent(props: ItemProps): ReactNode {
  const { image, label } = props.item;
  if (image && props.hasBadges) return <img className="badge" loading="lazy" src={image} alt={label} />;
  return (
    <>
      {image && (
        <span className="picture">
          <img loading="lazy" src={image} alt="" />
        </span>
      )}
      <ItemLabel {...props} />
      <Description {...props} />
    </>
  );
}

export function MenuLink(props: ItemProps & { className?: string; newTab?: boolean }): ReactNode {
  const { item, className, newTab } = props;
  const { name, href, current } = item;
  const content = <ItemContent {...props} />;
  if (!href && !name) return <p>{content}</p>;
  if (!href) {
    return (
      <button className={className} type="button" aria-haspopup="dialog" data-action={name}>
        {content}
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
      data-action={name}
    >
      {content}
    </a>
  );
}

/** A heading, which is a link where the item has a page, over the item's children. */
export function MenuGroup(props: ItemProps): ReactNode {
  const { item, ...shared } = props;
  return (
    <>
      {item.label && <h2>{item.href ? <MenuLink {...props} /> : <ItemContent {...props} />}</h2>}
      <MenuList {...shared} items={item.children} />
    </>
  );
}

export function MenuList({
  items,
  className,
  ...shared
}: Omit<ItemProps, 'item'> & { items: Item[]; className?: string }): ReactNode {
  return (
    <ul className={className}>
      {items.map((item, index) => (
        <li key={index}>
          {item.children.length ? (
            <MenuGroup {...shared} item={item} />
          ) : (
            <MenuLink {...shared} item={item} />
          )}
        </li>
      ))}
    </ul>
  );
}
