import type { ReactElement, ReactNode } from 'react';

type Props = Record<string, unknown> & { children?: ReactNode };
type Leaf = string | ReactElement<Props, string>;

const ATTRIBUTE_NAMES: Partial<Record<string, string>> = {
  className: 'class',
  htmlFor: 'for',
  acceptCharset: 'accept-charset',
  viewBox: 'viewBox',
};

/** Calls components and unwraps fragments and lists, leaving only tags and text. */
export function flatten(node: ReactNode, leaves: Leaf[] = []): Leaf[] {
  if (Array.isArray(node)) for (const child of node as ReactNode[]) flatten(child, leaves);
  else if (node && typeof node === 'object') {
    const { type, props } = node as ReactElement<Props>;
    if (typeof type === 'string') leaves.push(node as Leaf);
    else
      flatten(
        typeof type === 'function' ? (type as (props: Props) => ReactNode)(props) : props.children,
        leaves,
      );
  } else if (node === 0 || (node && node !== true)) leaves.push(String(node));
  return leaves;
}

function fits(node: Node, leaf: Leaf): boolean {
  if (typeof leaf === 'string') return node.nodeName === '#text';
  const element = node as Element;
  return element.localName === leaf.type && element.getAttribute('class') === (leaf.props.className ?? null);
}

/** A tag's props as attributes. `aria-*` and `data-*` spell a boolean out; the others are present or absent. */
export function attributesOf(props: Props): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const [prop, value] of Object.entries(props)) {
    const isSwitch = typeof value === 'boolean' && !prop.includes('-');
    if (prop === 'children' || value === undefined || value === null || (isSwitch && !value)) continue;
    attributes[ATTRIBUTE_NAMES[prop] ?? prop.toLowerCase()] = isSwitch ? '' : String(value);
  }
  return attributes;
}

function paintAttributes(element: Element, props: Props): void {
  const wanted = attributesOf(props);
  for (const [name, text] of Object.entries(wanted)) {
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  for (const name of element.getAttributeNames()) {
    // `open` is the visitor's to set, and `data-failed` an image's.
    if (name !== 'open' && name !== 'data-failed' && !(name in wanted)) element.removeAttribute(name);
  }
}

/** Makes a node's children match a view's output, in place, so that focus and typed text survive. */
export function paint(parent: Element, content: ReactNode): void {
  let next = parent.firstChild;
  const removeUntil = (kept: Node | null): void => {
    while (next && next !== kept) {
      const stale = next;
      next = next.nextSibling;
      stale.remove();
    }
  };
  for (const leaf of flatten(content)) {
    let node = next;
    while (node && !fits(node, leaf)) node = node.nextSibling;
    if (node) {
      removeUntil(node);
      next = node.nextSibling;
    } else node = createNode(parent, leaf);
    if (typeof leaf !== 'string') {
      paintAttributes(node as Element, leaf.props);
      paint(node as Element, leaf.props.children);
    } else if (node.nodeValue !== leaf) node.nodeValue = leaf;
    // A new node joins the page finished, which the browser handles as one change.
    if (!node.parentNode) parent.insertBefore(node, next);
  }
  removeUntil(null);
}

function createNode(parent: Element, leaf: Leaf): ChildNode {
  if (typeof leaf === 'string') return document.createTextNode(leaf);
  return document.createElementNS(
    leaf.type === 'svg' ? 'http://www.w3.org/2000/svg' : parent.namespaceURI,
    leaf.type,
  );
}
