/** A direction is the index of its heading here, so `direction ^ 2` is its opposite. */
export const HEADINGS = ['north', 'east', 'south', 'west'] as const;
export type Heading = (typeof HEADINGS)[number];

export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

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
