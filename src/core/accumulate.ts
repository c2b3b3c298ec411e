/** Turns sizes into running totals, in place. */
export function accumulate(sizes: Int32Array | Uint32Array): void {
  for (let index = 1; index < sizes.length; index++) sizes[index] += sizes[index - 1];
}
