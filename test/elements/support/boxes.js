// Engines round edges differently, and set the same text a little wider or narrower.
const ROUNDING = 2;
const TEXT_WIDTH_SHARE = 0.04;

const childrenOf = (element) => [...(element.shadowRoot?.childNodes ?? []), ...element.childNodes];

function labelOf(element) {
  const name = element.getAttribute('part') ?? element.classList[0];
  return name ? `${element.localName}.${name}` : element.localName;
}

/** The width of a text's lines laid end to end, and their height when stacked. */
function extentOf(text) {
  const range = new Range();
  range.selectNodeContents(text);
  const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
  const style = getComputedStyle(text.parentElement ?? text.parentNode.host);
  const lineHeight = parseFloat(style.lineHeight) || lines[0]?.height || 0;
  return {
    width: lines.reduce((sum, { width }) => sum + width, 0),
    height: new Set(lines.map(({ top }) => Math.round(top))).size * lineHeight,
  };
}

/** The size of every visible box under a root, shadow roots included, by its path. */
export function measureBoxes(root) {
  const boxes = {};
  function visit(element, path) {
    const text = { width: 0, height: 0 };
    const seen = {};
    // A drawing counts as one box.
    for (const child of element instanceof SVGElement ? [] : childrenOf(element)) {
      let extent = { width: 0, height: 0 };
      if (child instanceof Text) extent = extentOf(child);
      if (child instanceof Element) {
        const label = labelOf(child);
        seen[label] = (seen[label] ?? 0) + 1;
        extent = visit(child, `${path} ${label}${seen[label] > 1 ? `(${seen[label]})` : ''}`.trim());
      }
      text.width += extent.width;
      text.height += extent.height;
    }
    const { width, height } = element.getBoundingClientRect();
    const isText = getComputedStyle(element).display === 'inline' && text.width > 0;
    const isVisible = width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
    const mayComeLater = element.matches('[loading=lazy]');
    if (path && isVisible && !isText && !mayComeLater) boxes[path] = { width, height, text };
    return text;
  }
  visit(root, '');
  return boxes;
}

function isSameSize(one, other) {
  if (!one || !other) return false;
  const widthAllowed = ROUNDING + TEXT_WIDTH_SHARE * Math.min(one.width, one.text.width);
  // A text that takes one more line may make its box taller by that line.
  const heightAllowed = ROUNDING + Math.abs(one.text.height - other.text.height);
  return (
    Math.abs(one.width - other.width) <= widthAllowed && Math.abs(one.height - other.height) <= heightAllowed
  );
}

const describe = (box) => (box ? `${Math.round(box.width)} × ${Math.round(box.height)}` : 'not shown');

/** A line for each box whose size differs between two measurements, each given as `[engine, boxes]`. */
export function differences([engine, boxes], [otherEngine, others]) {
  return Object.keys({ ...boxes, ...others })
    .sort()
    .filter((path) => !isSameSize(boxes[path], others[path]))
    .map(
      (path) => `${path}: ${describe(boxes[path])} in ${engine}, ${describe(others[path])} in ${otherEngine}`,
    );
}

/** Where each match of a pattern is drawn, among the texts under a root. */
export function placesOf(root, pattern) {
  const texts = [...root.querySelectorAll('*')]
    .flatMap((element) => [...element.childNodes])
    .filter(({ nodeName }) => nodeName === '#text');
  texts.sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  return texts.flatMap((text) =>
    [...text.data.matchAll(pattern)].map(({ 0: match, index }) => {
      const range = text.ownerDocument.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + match.length);
      return range.getBoundingClientRect();
    }),
  );
}
