import { scratchInts } from './scratch.ts';
import type { Snapshot } from './stack.ts';

const orderMemory = [scratchInts(), scratchInts()];
const bucketMemory = scratchInts();

/**
 * The bricks by lowest z, then by position. This radix sort has about as many buckets as bricks, so
 * a real input takes one pass and a height of 10⁹ only a few.
 */
export function sortByHeight({ count, minZ }: Snapshot): Int32Array {
  let order = orderMemory[0](count);
  let usedBits = 0;
  for (let brick = 0; brick < count; brick++) {
    order[brick] = brick;
    usedBits |= minZ[brick];
  }
  const keyBits = bitLength(usedBits);
  const digitBits = Math.min(keyBits, Math.max(8, bitLength(count)));
  let spare = orderMemory[1](count);
  for (let shift = 0; shift < keyBits; shift += digitBits) {
    sortByDigit(order, spare, minZ, count, shift, 1 << digitBits);
    [order, spare] = [spare, order];
  }
  return order;
}

function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}

function sortByDigit(
  from: Int32Array,
  to: Int32Array,
  keys: Int32Array,
  count: number,
  shift: number,
  buckets: number,
): void {
  const mask = buckets - 1;
  const next = bucketMemory(buckets).fill(0, 0, buckets);
  for (let brick = 0; brick < count; brick++) next[(keys[brick] >> shift) & mask]++;
  for (let bucket = 0, total = 0; bucket < buckets; bucket++) {
    const size = next[bucket];
    next[bucket] = total;
    total += size;
  }
  for (let index = 0; index < count; index++) {
    const brick = from[index];
    to[next[(keys[brick] >> shift) & mask]++] = brick;
  }
}
