import { ownLine } from '../puzzle.ts';
import { Scratch } from '../Scratch.ts';
import type { Brick } from './numbering.ts';
import { settle } from './settle.ts';
import type { Stack } from './stack.ts';

/** Each brick's lowest z once `removed` is gone and the rest have fallen. Its own stays as it was. */
export function settledWithout(stack: Stack, removed: Brick): Int32Array {
  const { minZ, maxZ } = stack;
  const others = stack.dropOrder.filter((brick) => brick !== removed);
  const { nodeTop } = settle(stack, others, ownLine, new Scratch());
  const settledZ = stack.settledZ.slice();
  for (let rank = 0; rank < others.length; rank++) {
    const brick = others[rank];
    settledZ[brick] = nodeTop[rank + 1] - (maxZ[brick] - minZ[brick]);
  }
  return settledZ;
}
