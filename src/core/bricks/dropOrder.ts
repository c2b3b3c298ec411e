import { scratchInts, scratchZeros } from '../scratch.ts';
import { FIELDS, MIN_Z, type ParsedBricks } from './parse.ts';

const orderSpaces = [scratchInts(), scratchInts()];
const [digitSpace, placeSpace] = [scratchInts(), scratchZeros()];

/**
 * The bricks by lowest z, then by position. This radix sort has about as many buckets as bricks, so
 * a real input takes one pass and a height of 10⁹ only a few.
 */
export function sortByHeight(bricks: ParsedBricks): Int32Array {
  const bits = Math.max(8, 32 - Math.clz32(bricks.count));
  let order = sortByDigit(bricks, 0, bits, orderSpaces[0](bricks.count));
  for (let pass = 1; bricks.highestZ >= 2 ** (pass * bits); pass++) {
    order = sortByDigit(bricks, pass * bits, bits, orderSpaces[pass % 2](bricks.count), order);
  }
  return order;
}

/** Without `from`, takes the bricks in the order of the input. */
function sortByDigit(
  { count, ends, highestZ }: ParsedBricks,
  shift: number,
  bits: number,
  to: Int32Array,
  from?: Int32Array,
): Int32Array {
  const mask = (1 << bits) - 1;
  const buckets = Math.min(highestZ >> shift, mask) + 1;
  const digits = digitSpace(count);
  for (let index = 0; index < count; index++) {
    const brick = from === undefined ? index : from[index];
    digits[index] = (ends[FIELDS * brick + MIN_Z] >> shift) & mask;
  }
  const places = placeSpace(buckets);
  for (let index = 0; index < count; index++) places[digits[index]]++;
  for (let bucket = 0, total = 0; bucket < buckets; bucket++) {
    const size = places[bucket];
    places[bucket] = total;
    total += size;
  }
  for (let index = 0; index < count; index++) {
    to[places[digits[index]]++] = from === undefined ? index : from[index];
  }
  return to;
}
