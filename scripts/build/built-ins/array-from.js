/** `Array.from`, which Prototype.js and MooTools replace with one that knows no iterables and no mapping. */
export default function arrayFrom(source, map, self) {
  const items = [];
  if (source[Symbol.iterator]) for (const item of source) items.push(item);
  else for (let index = 0; index < source.length; index++) items.push(source[index]);
  return map ? items.map((item, index) => map.call(self, item, index)) : items;
}
