import { type CssNode, generate, type List, type ListItem, parse, walk } from 'css-tree/dist/csstree.esm';

/**
 * The CSS without the rules that name a tag, a class or an attribute's value which the markup lacks. What a
 * pseudo-class asks for is never judged, since a visitor can change that.
 */
export function withoutUnusedCss(css: string, markup: string): string {
  const classes = new Set([...markup.matchAll(/(?<= class=")[^"]*/g)].flatMap(([names]) => names.split(' ')));

  function mayMatch(node: CssNode): boolean {
    if (node.type === 'Selector') return node.children.toArray().every(mayMatch);
    if (node.type === 'ClassSelector') return classes.has(node.name);
    if (node.type === 'TypeSelector') return node.name === '*' || markup.includes(`<${node.name}`);
    if (node.type !== 'AttributeSelector' || node.matcher !== '=' || node.value?.type !== 'Identifier')
      return true;
    return markup.includes(` ${node.name.name}="${node.value.name}"`);
  }

  // Left unparsed, values and conditions are written back letter for letter.
  const sheet = parse(css, { parseValue: false, parseAtrulePrelude: false });
  walk(sheet, {
    // The steps `from` and `to` would pass for tags.
    enter: (node: CssNode) => (node.type === 'Atrule' && node.name === 'keyframes' ? walk.skip : undefined),
    leave(node: CssNode, item: ListItem<CssNode>, list: List<CssNode>) {
      if (node.type === 'Rule' && node.prelude.type === 'SelectorList') {
        node.prelude.children = node.prelude.children.filter(mayMatch);
        if (node.prelude.children.isEmpty) list.remove(item);
      } else if (node.type === 'Atrule' && node.block?.children.isEmpty) list.remove(item);
    },
  });
  return generate(sheet);
}
