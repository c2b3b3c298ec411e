/** The positions of `keys` by rising key. Equal keys keep their order. */
export function orderBy(keys: Int32Array): Int32Array {
  // Key and position fit in one double, and a sort without a callback is several times faster.
  const packed = new Float64Array(keys.length);
  for (let at = 0; at < keys.length; at++) packed[at] = keys[at] * keys.length + at;
  packed.sort();
  const order = new Int32Array(keys.length);
  for (let at = 0; at < keys.length; at++)
    order[at] = packed[at] - Math.floor(packed[at] / keys.length) * keys.length;
  return order;
}
