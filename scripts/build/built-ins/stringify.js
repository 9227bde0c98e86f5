/** `JSON.stringify`, blind to the `Array.prototype.toJSON` of Prototype.js 1.6, which turns arrays into strings. */
export default function stringify(value, replacer, space) {
  function keepArrays(key, converted) {
    const kept = Array.isArray(this[key]) ? this[key] : converted;
    return replacer ? replacer.call(this, key, kept) : kept;
  }
  return JSON.stringify(value, Array.isArray(replacer) ? replacer : keepArrays, space);
}
