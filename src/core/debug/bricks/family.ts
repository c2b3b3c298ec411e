import { extent, min, range, shuffler } from 'd3-array';
import { generateBricks } from '../../bricks/generate.ts';
import { LIMITS } from '../../input/limits.ts';
import type { InputFamily } from '../dayCatalogue.ts';
import { seededDraw, type Draw } from '../../random.ts';
import {
  high,
  isReversed,
  low,
  readBricks,
  remap,
  writeBricks,
  X,
  Y,
  Z,
  type BrickEnds,
  type Cube,
} from './brick.ts';
import { groundColumnsOf } from './model.ts';
import { UNEVEN_LEGS } from './tinyPiles.ts';

export const TINY_COUNT = 5;
/** Real inputs cover x and y from 0 to this. */
const USUAL_EDGE = 9;
/** The count of bricks, and the side of their footprint. */
const MIDDLING_PILES = [
  [8, 2],
  [10, 3],
  [12, 3],
  [16, 3],
  [20, 4],
  [30, 4],
  [50, 5],
  [120, 10],
  [300, 10],
];
/** Footprints this narrow make a few bricks meet in many ways. */
const TINY_FOOTPRINTS = [
  [2, 1],
  [1, 2],
  [2, 2],
  [3, 1],
  [1, 3],
  [3, 2],
  [3, 3],
];

/**
 * Real piles give the low end first, start at z = 1 and keep to a 10×10 footprint. A pile of the
 * family does whichever of these the user's does.
 */
export function brickFamily(own: BrickEnds[]): InputFamily {
  const hasReversed = own.some(isReversed);
  const startsOnGround = lowestZ(own) === 1;
  const [[leastX, mostX], [leastY, mostY]] = [X, Y].map(
    (axis) => extent(own.flat(), (end) => end[axis]) as [number, number],
  );
  const isWithin = (at: number, least: number, most: number): boolean =>
    Math.min(least, 0) <= at && at <= Math.max(most, USUAL_EDGE);
  const fits = ([x, y]: Cube): boolean => isWithin(x, leastX, mostX) && isWithin(y, leastY, mostY);

  // Else a tiny pile and those corners would be too far apart to be one input.
  const isNearOrigin =
    Math.min(leastX, leastY) >= 0 && Math.max(mostX, mostY) < LIMITS.footprintSide;

  function adopt(text: string): string | undefined {
    const bricks = readBricks(text);
    // One brick alone rests on nothing and holds nothing, which many right programs trip over.
    if (bricks.length < Math.min(2, own.length) || !bricks.flat().every(fits)) return undefined;
    if (!hasReversed && bricks.some(isReversed)) return undefined;
    const gap = startsOnGround ? lowestZ(bricks) - 1 : 0;
    return writeBricks(bricks.map((brick) => remap(brick, Z, (z) => z - gap)));
  }

  /** Adds a cube on the ground in two opposite corners, where they are free. */
  function spread(text: string): string {
    const bricks = readBricks(text);
    const corners: Cube[] = [
      [leastX, leastY, 1],
      [mostX, mostY, 1],
    ];
    for (const corner of corners) {
      const covers = (brick: BrickEnds): boolean =>
        [X, Y].every(
          (axis) => low(brick, axis) <= corner[axis] && corner[axis] <= high(brick, axis),
        );
      if (!bricks.some(covers)) bricks.push([corner, corner]);
    }
    return writeBricks(bricks);
  }

  return {
    adopt,
    spread: isNearOrigin ? spread : undefined,
    tiny: (seed) => writeBricks(tinyPile(seededDraw(seed), hasReversed)),
    middling: () => [
      UNEVEN_LEGS,
      ...MIDDLING_PILES.map(([count, side]) =>
        generateBricks({ count, width: side, depth: side, seed: count }),
      ),
    ],
  };
}

function lowestZ(bricks: BrickEnds[]): number {
  return min(bricks, (brick) => low(brick, Z))!;
}

function tinyPile(draw: Draw, mayReverse: boolean): BrickEnds[] {
  const footprint = TINY_FOOTPRINTS[draw(TINY_FOOTPRINTS.length)];
  // Many piles stand at a far edge, where a height map may be too small, or reach from edge to
  // edge, where two columns may share a key.
  const [placeX, placeY] = footprint.map(
    (side) =>
      [
        (at: number) => at,
        (at: number) => at + USUAL_EDGE + 1 - side,
        (at: number) => (at === side - 1 ? USUAL_EDGE : at),
      ][draw(3)],
  );
  const columnTops = new Map<number, number>();
  const bricks = range(TINY_COUNT).map((): BrickEnds => {
    const axis = draw(3);
    const room = [...footprint, 3];
    const reaches = room.map((side, each) => (each === axis ? draw(side) : 0));
    const start = [...[X, Y].map((each) => draw(room[each] - reaches[each])), 0] as Cube;
    const flat: BrickEnds = [start, start.map((at, each) => at + reaches[each]) as Cube];
    const columns = groundColumnsOf(flat);
    const bottom = Math.max(...columns.map((column) => columnTops.get(column) ?? 0)) + 1 + draw(2);
    for (const column of columns) columnTops.set(column, bottom + reaches[Z]);
    const placed = remap(remap(flat, X, placeX), Y, placeY);
    const [first, second] = remap(placed, Z, (z) => z + bottom);
    return mayReverse && draw(2) === 0 ? [second, first] : [first, second];
  });
  return shuffler(() => draw(2 ** 20) / 2 ** 20)(bricks);
}
