/** Longest array worth keeping between calls: ample for any real input. */
const KEPT_LENGTH = 1 << 15;

/**
 * A source of working memory. Allocating a typed array costs as much as settling a hundred bricks,
 * so small inputs share one, which holds old values and may be longer than asked for.
 */
export function scratchInts(): (length: number) => Int32Array {
  const kept = new Int32Array(KEPT_LENGTH);
  return (length) => (length <= KEPT_LENGTH ? kept : new Int32Array(length));
}

/** Likewise, but zero as far as asked for. Pages of a new array cost nothing until written to. */
export function scratchZeros(): (length: number) => Int32Array {
  const take = scratchInts();
  return (length) => (length <= KEPT_LENGTH ? take(length).fill(0, 0, length) : take(length));
}
