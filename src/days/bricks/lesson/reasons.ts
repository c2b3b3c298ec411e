// What the lesson points out, read off the solver's results. The rules themselves are not repeated.
import type { Brick } from '../../../core/bricks/numbering.ts';
import { analyseBricks } from '../../../core/bricks/solve.ts';
import {
  fallsWith,
  formatBrick,
  GROUND,
  listOf,
  type BrickLists,
  type Stack,
  type StackAnalysis,
} from '../../../core/bricks/stack.ts';
import { memoEach } from '../../../ui/helpers/memo.ts';
import { levelsOf } from '../stack/placement.ts';

/** What a program gets that drops the bricks unsorted: as if each started above all earlier lines. */
export const withoutSorting = memoEach((stack: Stack): StackAnalysis => {
  const lines: string[] = [];
  for (let brick = 0, z = 1; brick < stack.count; z += levelsOf(stack, brick++)) {
    lines.push(formatBrick(stack, brick, z));
  }
  return analyseBricks(lines.join('\n'));
});

/** The squares of the ground under a brick, each as `y * width + x`. */
export function squaresOf({ width, minX, minY, maxX, maxY }: Stack, brick: Brick): number[] {
  const squares: number[] = [];
  for (let y = minY[brick]; y <= maxY[brick]; y++)
    for (let x = minX[brick]; x <= maxX[brick]; x++) squares.push(y * width + x);
  return squares;
}

/** The brick on top of each square, or `GROUND`, when so many have landed. */
export function topBricksAfter(stack: Stack, landed: number): Brick[] {
  const squareTop = Array.from({ length: stack.width * stack.depth }, () => GROUND);
  for (const brick of stack.dropOrder.subarray(0, landed))
    for (const square of squaresOf(stack, brick)) squareTop[square] = brick;
  return squareTop;
}

/** The highest z of a settled brick, and 0 for the ground. */
export function topOf(stack: Stack, brick: Brick): number {
  return brick === GROUND ? 0 : stack.settledZ[brick] + levelsOf(stack, brick) - 1;
}

export function supportersOf(stack: Stack, brick: Brick): Brick[] {
  return [...listOf(stack.supporters, brick)];
}

export function carriedBy(stack: Stack, brick: Brick): Brick[] {
  return [...listOf(stack.carried, brick)];
}

/** The bricks that rest on this one and on no other. */
export function dependantsOf(stack: Stack, brick: Brick): Brick[] {
  return carriedBy(stack, brick).filter((above) => supportersOf(stack, above).length === 1);
}

/** The wave in which each brick falls. `removed` itself is wave 0. */
export function wavesOf(stack: Stack, removed: Brick): Map<Brick, number> {
  const brickWave = new Map([[removed, 0]]);
  for (const brick of stack.dropOrder) {
    if (!fallsWith(stack, removed, brick)) continue;
    const waves = supportersOf(stack, brick).map((below) => brickWave.get(below)!);
    brickWave.set(brick, 1 + Math.max(...waves));
  }
  return brickWave;
}

/** The other bricks that following `lists` from this one leads to, nearest first. */
export function reachedFrom(lists: BrickLists, brick: Brick): Set<Brick> {
  const reached = new Set(listOf(lists, brick));
  for (const each of reached) for (const next of listOf(lists, each)) reached.add(next);
  return reached;
}

/** The nearest brick that loses a supporter when `removed` goes, and still stays. */
export function survivorOf(stack: Stack, removed: Brick): Brick | undefined {
  return [...reachedFrom(stack.carried, removed)].find(
    (brick) => !fallsWith(stack, removed, brick),
  );
}

/** The bricks that are counted by adding up the counts of those that rest on `removed` alone. */
export function addedUp(stack: Stack, removed: Brick): Set<Brick> {
  const dependants = dependantsOf(stack, removed);
  const isCounted = (brick: Brick): boolean =>
    dependants.some((dependant) => dependant === brick || fallsWith(stack, dependant, brick));
  return new Set(stack.dropOrder.filter(isCounted));
}

/** The way down the dominator tree from a brick to an ancestor or the ground, with both ends. */
export function wayDown({ dominator }: Stack, brick: Brick, ancestor: Brick = GROUND): Brick[] {
  const way = [brick];
  while (brick !== ancestor) way.push((brick = dominator[brick]));
  return way;
}

/** The bricks whose removal makes this one fall, nearest first. */
export function dominatorsOf(stack: Stack, brick: Brick): Brick[] {
  return wayDown(stack, brick).slice(1, -1);
}
