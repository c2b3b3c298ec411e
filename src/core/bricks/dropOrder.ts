import { accumulate } from '../accumulate.ts';
import type { Scratch } from '../Scratch.ts';
import type { Bricks } from './numbering.ts';
import type { Snapshot } from './stack.ts';

/**
 * The bricks by lowest z, then by position. This radix sort has about as many buckets as bricks, so
 * a real input takes one pass and a height of 10⁹ only a few.
 */
export function sortByHeight({ count, minZ, snapshotHeight }: Snapshot, scratch: Scratch): Bricks {
  const bits = Math.max(8, 32 - Math.clz32(count));
  let order = scratch.ints(count);
  for (let brick = 0; brick < count; brick++) order[brick] = brick;
  for (let shift = 0; 2 ** shift <= snapshotHeight; shift += bits) {
    const mask = (1 << bits) - 1;
    const digitStart = scratch.zeros(Math.min(snapshotHeight >> shift, mask) + 2);
    for (let brick = 0; brick < count; brick++) digitStart[((minZ[brick] >> shift) & mask) + 1]++;
    accumulate(digitStart);
    const sorted = scratch.ints(count);
    for (let at = 0; at < count; at++) {
      const brick = order[at];
      sorted[digitStart[(minZ[brick] >> shift) & mask]++] = brick;
    }
    order = sorted;
  }
  return order;
}
