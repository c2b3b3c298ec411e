import type { Brick } from '../../../core/bricks/numbering.ts';
import type { Stack } from '../../../core/bricks/stack.ts';
import { memoEach } from '../../../ui/helpers/memo.ts';
import { distanceFallen } from '../names.ts';

interface Extremes {
  /** The brick with the longest chain reaction, and that reaction's size. */
  keystone: Brick;
  longestChain: number;
  farthestDrop: number;
}

export const extremesOf = memoEach((stack: Stack): Extremes => {
  let [keystone, longestChain, farthestDrop] = [0, 0, 0];
  for (let brick = 0; brick < stack.count; brick++) {
    farthestDrop = Math.max(farthestDrop, distanceFallen(stack, brick));
    if (stack.fallCount[brick] <= longestChain) continue;
    keystone = brick;
    longestChain = stack.fallCount[brick];
  }
  return { keystone, longestChain, farthestDrop };
});
