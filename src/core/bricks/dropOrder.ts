import { accumulate } from '../accumulate.ts';
import type { Scratch } from '../Scratch.ts';
import type { Bricks } from './numbering.ts';
import type { Snapshot } from './stack.ts';

/**
 * The bricks by lowest z, then by position. This radix sort has about as many buckets as bricks, so
 * a real input takes one pass and a height of 10⁹ only a few.
 */
export function sortByHeight(snapshot: Snapshot, scratch: Scratch): Bricks {
  const bits = Math.max(8, 32 - Math.clz32(snapshot.count));
  let order = sortByDigit(snapshot, 0, bits, scratch);
  for (let shift = bits; 2 ** shift <= snapshot.snapshotHeight; shift += bits) {
    order = sortByDigit(snapshot, shift, bits, scratch, order);
  }
  return order;
}

/** Sorts by `bits` bits of z from `shift` up. Ties keep `order`, or else the order of the input. */
function sortByDigit(
  { count, minZ, snapshotHeight }: Snapshot,
  shift: number,
  bits: number,
  scratch: Scratch,
  order?: Bricks,
): Bricks {
  const mask = (1 << bits) - 1;
  const digitSlot = scratch.zeros(Math.min(snapshotHeight >> shift, mask) + 2);
  for (let brick = 0; brick < count; brick++) digitSlot[((minZ[brick] >> shift) & mask) + 1]++;
  accumulate(digitSlot);
  const sorted = scratch.ints(count);
  for (let at = 0; at < count; at++) {
    const brick = order === undefined ? at : order[at];
    sorted[digitSlot[(minZ[brick] >> shift) & mask]++] = brick;
  }
  return sorted;
}
