import type { Brick, Bricks } from './numbering.ts';

/** The bricks as the input gives them. Every per-brick array is indexed by position in the input. */
export interface Snapshot {
  count: number;
  /** The input's lowest x and y. The arrays count from these, so the footprint may lie anywhere. */
  originX: number;
  originY: number;
  /** Columns of the footprint along x and along y. */
  width: number;
  depth: number;
  /** The highest z; 0 without bricks. */
  snapshotHeight: number;
  /** Both ends are cubes of the brick. */
  minX: Int32Array;
  minY: Int32Array;
  minZ: Int32Array;
  maxX: Int32Array;
  maxY: Int32Array;
  maxZ: Int32Array;
}

/** A list for each brick: brick `b` has `bricks[start[b]]` up to, not including, `start[b + 1]`. */
export interface BrickLists {
  start: Int32Array;
  bricks: Bricks;
}

export const GROUND = -1;

/** The settled bricks and everything that follows from them. */
export interface Stack extends Snapshot {
  /** The highest z after the drop. */
  settledHeight: number;
  /** The bricks in settling order: by lowest z, then by position in the input. */
  dropOrder: Bricks;
  /** Each brick's lowest z after the drop. */
  settledZ: Int32Array;
  /** What each brick rests on (nothing, on the ground), and what rests on it. */
  supporters: BrickLists;
  carried: BrickLists;
  /** The nearest brick whose removal makes this one fall, or `GROUND`. */
  dominator: Bricks;
  /** How many other bricks fall when this one is removed. */
  fallCount: Int32Array;
  /** Position in a depth-first walk of the dominator tree, from 0. */
  preorder: Int32Array;
}

export interface StackAnswers {
  day: 22;
  part1: number;
  part2: number;
}

export interface StackAnalysis extends StackAnswers {
  stack: Stack;
  /** Each brick's line in the text as given, or its position if any line has several. From 1. */
  brickLines: Int32Array;
}

export function listOf({ start, bricks }: BrickLists, brick: Brick): Bricks {
  return bricks.subarray(start[brick], start[brick + 1]);
}

/** Whether `brick` falls when `removed` is taken out. */
export function fallsWith({ preorder, fallCount }: Stack, removed: Brick, brick: Brick): boolean {
  const offset = preorder[brick] - preorder[removed];
  return offset > 0 && offset <= fallCount[removed];
}

/** A brick as a line of puzzle text, with its lowest cube at height `z`. */
export function formatBrick(bricks: Snapshot, brick: Brick, z = bricks.minZ[brick]): string {
  const { originX, originY, minX, minY, minZ, maxX, maxY, maxZ } = bricks;
  const low = `${originX + minX[brick]},${originY + minY[brick]},${z}`;
  const high = `${originX + maxX[brick]},${originY + maxY[brick]},${z + maxZ[brick] - minZ[brick]}`;
  return `${low}~${high}`;
}
