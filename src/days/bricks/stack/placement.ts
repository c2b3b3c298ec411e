import type { Brick, Rank } from '../../../core/bricks/numbering.ts';
import type { Stack } from '../../../core/bricks/stack.ts';
import { memoEach } from '../../../ui/helpers/memo.ts';

/** How high each brick of a stack is at one moment. */
export interface Placement {
  stack: Stack;
  /** The brick's lowest z, which may be fractional. `NaN` leaves it out. */
  zOf: (brick: Brick) => number;
  /** The first rank of each run that may have a cube between two levels. */
  runsBetween(low: number, high: number): Rank[];
}

/** Bricks that follow each other in settling order lie at similar heights, so they are found in runs. */
export const RUN_LENGTH = 32;

export const ranksOf = memoEach(({ count, dropOrder }: Stack): Int32Array => {
  const rankOfBrick = new Int32Array(count);
  for (let rank = 0; rank < count; rank++) rankOfBrick[dropOrder[rank]] = rank;
  return rankOfBrick;
});

/** For each run: the levels that it fills once settled, and the highest that it starts from. */
export const runBoundsOf = memoEach((stack: Stack) => {
  const { count, minZ, maxZ, settledZ } = stack;
  const [settledLow, settledHigh, startHigh] = [2 ** 31 - 1, 0, 0].map((initial) =>
    new Int32Array(Math.ceil(count / RUN_LENGTH)).fill(initial),
  );
  // Going by brick reads each large array in order, which is several times faster.
  const rankOfBrick = ranksOf(stack);
  for (let brick = 0; brick < count; brick++) {
    const run = Math.floor(rankOfBrick[brick] / RUN_LENGTH);
    settledLow[run] = Math.min(settledLow[run], settledZ[brick]);
    settledHigh[run] = Math.max(settledHigh[run], settledZ[brick] + maxZ[brick] - minZ[brick]);
    startHigh[run] = Math.max(startHigh[run], maxZ[brick]);
  }
  return { settledLow, settledHigh, startHigh };
});

/** Bricks at any heights. Saying how far they stray from their settled places speeds up a tall stack. */
export function placedAt(stack: Stack, zOf: Placement['zOf'], stray = Infinity): Placement {
  return {
    stack,
    zOf,
    runsBetween(low, high): Rank[] {
      const { settledLow, settledHigh } = runBoundsOf(stack);
      const firstRanks: Rank[] = [];
      for (let run = 0; run < settledLow.length; run++)
        if (settledLow[run] - stray <= high && settledHigh[run] + stray >= low)
          firstRanks.push(run * RUN_LENGTH);
      return firstRanks;
    },
  };
}

export function levelsOf({ minZ, maxZ }: Stack, brick: Brick): number {
  return maxZ[brick] - minZ[brick] + 1;
}

/** The height of a brick's middle above the ground. */
export function middleHeightOf({ stack, zOf }: Placement, brick: Brick): number {
  return zOf(brick) - 1 + levelsOf(stack, brick) / 2;
}

/** A brick at about the height `z`. The stack must have one. */
export function brickNear({ stack, zOf }: Placement, z: number): Brick {
  let [low, high] = [0, stack.count - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (zOf(stack.dropOrder[middle]) < z) low = middle + 1;
    else high = middle;
  }
  return stack.dropOrder[low];
}
