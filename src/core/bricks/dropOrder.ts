import { scratchInts } from '../scratch.ts';
import { FIELDS, MIN_Z, type ParsedBricks } from './parse.ts';

const [orderSpace, firstSpace, nextSpace] = Array.from({ length: 3 }, scratchInts);

const DIGIT_BITS = 10;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
const NONE = -1;

/**
 * The bricks by lowest z, then by position. This radix sort takes one pass for a real input, and
 * three for a height of 10⁹.
 */
export function sortByHeight(bricks: ParsedBricks): Int32Array {
  const order = orderSpace(bricks.count);
  for (let shift = 0; bricks.highestZ >= 2 ** shift; shift += DIGIT_BITS) {
    sortByDigit(bricks, order, shift);
  }
  return order;
}

/** Threads the bricks on a list for each digit, then reads the lists off in turn. */
function sortByDigit(
  { count, ends, highestZ }: ParsedBricks,
  order: Int32Array,
  shift: number,
): void {
  const digits = Math.min(highestZ >> shift, DIGIT_MASK) + 1;
  const first = firstSpace(digits).fill(NONE, 0, digits);
  const next = nextSpace(count);
  for (let place = count - 1; place >= 0; place--) {
    const brick = shift === 0 ? place : order[place];
    const digit = (ends[FIELDS * brick + MIN_Z] >> shift) & DIGIT_MASK;
    next[brick] = first[digit];
    first[digit] = brick;
  }
  for (let digit = 0, place = 0; digit < digits; digit++) {
    for (let brick = first[digit]; brick !== NONE; brick = next[brick]) order[place++] = brick;
  }
}
