import { HORIZONTAL_SPLITTER, SLASH_MIRROR } from './grid.ts';

/** A direction is the index of its heading here, so `direction ^ 2` is its opposite. */
export const HEADINGS = ['north', 'east', 'south', 'west'] as const;
export type Heading = (typeof HEADINGS)[number];

export const NORTH = 0;
const EAST = 1;
const SOUTH = 2;
const WEST = 3;

export const ROW_STEP: readonly number[] = [-1, 0, 1, 0];
export const COLUMN_STEP: readonly number[] = [0, 1, 0, -1];

const [N, E, S, W] = [1 << NORTH, 1 << EAST, 1 << SOUTH, 1 << WEST];

/** The directions in which a beam leaves a tile, one bit each, at `kind * 4 + direction`. */
// prettier-ignore
export const EXITS = Uint8Array.of(
  // north  east   south  west
     N,     E,     S,     W,     // .
     E,     N,     W,     S,     // /
     W,     S,     E,     N,     // \
     N,     N | S, S,     N | S, // |
     E | W, E,     E | W, W,     // -
);

/** A *beam* is a tile and the direction of the light in it, as one number. */
export const beamOf = (tile: number, direction: number): number => tile * 4 + direction;
export const tileOfBeam = (beam: number): number => beam >> 2;
export const directionOfBeam = (beam: number): number => beam & 3;

/** The directions in which light leaves a tile, one bit each. */
export const exitsOf = (kind: number, direction: number): number => EXITS[kind * 4 + direction];

/** The one direction in which light leaves an empty tile or a mirror. */
export function exitOf(kind: number, direction: number): number {
  return 31 - Math.clz32(exitsOf(kind, direction));
}

/** What a step in a direction adds to a tile's index. */
export function strideOf(direction: number, width: number): number {
  return ROW_STEP[direction] * width + COLUMN_STEP[direction];
}

/** The stride after a `\`. */
export function swappedStrideOf(direction: number, width: number): number {
  return COLUMN_STEP[direction] * width + ROW_STEP[direction];
}

/** The direction in which light leaves a splitter by its first point, 0, or its second, 1. */
export function pointDirection(kind: number, point: number): number {
  if (kind === HORIZONTAL_SPLITTER) return point === 0 ? WEST : EAST;
  return point === 0 ? NORTH : SOUTH;
}

/** A `\` swaps a beam's row step and column step (1), and a `/` also reverses them (-1). */
export const mirrorSign = (kind: number): number => (kind === SLASH_MIRROR ? -1 : 1);

/** The stride out of a splitter's second point. */
export const splitterStride = (kind: number, width: number): number =>
  kind === HORIZONTAL_SPLITTER ? 1 : width;
