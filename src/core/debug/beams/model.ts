// Day 16 as most people write it: a queue of beams and a memory of where light has been.
import { range } from 'd3-array';
import type { Entry } from '../../beams/entries.ts';
import type { Grid } from '../../beams/grid.ts';
import { COLUMN_STEP, EXITS, HEADINGS, ROW_STEP } from '../../beams/rules.ts';

/** How a program follows the light. Whatever is left out is done right. */
export interface BeamHabits {
  /** Stand-ins for `EXITS`: on every tile, and on the first. */
  exits?: Uint8Array;
  firstExits?: Uint8Array;
  /** Stops at any tile seen before, whatever the heading was. */
  forgetsHeadings?: boolean;
  /** Counts a tile again for each new heading. */
  countsHeadings?: boolean;
  stepLimit?: number;
  depthFirst?: boolean;
  /** The order in which a splitter's two beams are queued. */
  directions?: readonly number[];
}

interface Memory {
  /** By tile: the directions in which light has come in, one bit each. */
  seen: Uint8Array;
  lit: Uint8Array;
}

/** Light comes into a tile and leaves by `exits`, one bit for each direction. */
export interface Move {
  row: number;
  column: number;
  direction: number;
  exits: number;
  counted: boolean;
}

export function freshMemory({ tiles }: Grid): Memory {
  return { seen: new Uint8Array(tiles.length), lit: new Uint8Array(tiles.length) };
}

/** Sends light in at all of `entries` together, and returns how many tiles it counts. */
export function shine(
  grid: Grid,
  entries: Entry[],
  habits: BeamHabits = {},
  { seen, lit }: Memory = freshMemory(grid),
  watch?: (move: Move) => void,
): number {
  const { width, height, tiles } = grid;
  const { exits: laterExits = EXITS, firstExits = laterExits, stepLimit = Infinity } = habits;
  const { forgetsHeadings, countsHeadings, depthFirst, directions = [0, 1, 2, 3] } = habits;
  const exitLists = range(16).map((exits) => directions.filter((next) => exits & (1 << next)));
  let count = 0;
  let beams = entries.map(({ row, column, heading }) => {
    return { row, column, direction: HEADINGS.indexOf(heading) };
  });
  for (let step = 0; beams.length > 0 && step < stepLimit; step++) {
    const front = depthFirst ? beams.splice(-1) : beams;
    if (!depthFirst) beams = [];
    for (const { row, column, direction } of front) {
      if (row < 0 || row >= height || column < 0 || column >= width) continue;
      const tile = row * width + column;
      if (seen[tile] & (forgetsHeadings ? 0b1111 : 1 << direction)) continue;
      seen[tile] |= 1 << direction;

      const counted = countsHeadings === true || lit[tile] === 0;
      lit[tile] = 1;
      if (counted) count++;

      const exits = (step === 0 ? firstExits : laterExits)[tiles[tile] * 4 + direction];
      watch?.({ row, column, direction, exits, counted });
      for (const next of exitLists[exits]) {
        beams.push({
          row: row + ROW_STEP[next],
          column: column + COLUMN_STEP[next],
          direction: next,
        });
      }
    }
  }
  return count;
}
