import type { Stack } from '../../../core/bricks/stack.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { removedIn } from './brickIdentity.ts';

/** The move from one settled stack to the next, after a brick has gone or come back. */
export interface Collapse {
  stack: Stack;
  /** Where each brick of `stack` was. */
  fromZ: Int32Array;
  farthestFall: number;
  farthestRise: number;
}

export function collapseBetween(before: Solved<22>, after: Solved<22>): Collapse {
  const { stack } = after.result;
  const [wasGone, isGone] = [before, after].map((solved) => new Set(removedIn(solved)));
  const collapse = { stack, fromZ: stack.settledZ.slice(), farthestFall: 0, farthestRise: 0 };
  for (let identity = 0, old = 0, brick = 0; brick < stack.count; identity++) {
    const [was, is] = [!wasGone.has(identity), !isGone.has(identity)];
    if (was && is) {
      const fall = before.result.stack.settledZ[old] - stack.settledZ[brick];
      collapse.fromZ[brick] += fall;
      collapse.farthestFall = Math.max(collapse.farthestFall, fall);
      collapse.farthestRise = Math.max(collapse.farthestRise, -fall);
    }
    if (was) old++;
    if (is) brick++;
  }
  return collapse;
}
