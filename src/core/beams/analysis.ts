import type { Entry } from './entries.ts';
import type { Grid } from './grid.ts';

export interface GridAnswers {
  day: 16;
  part1: number;
  part2: number;
  best: Entry;
}

/** Everything about a grid that does not depend on the chosen entry. */
export interface GridAnalysis extends GridAnswers {
  grid: Grid;
  /** Energized tiles, by entry index. */
  entryScores: Uint32Array;
  /** Entry indexes, best first. */
  rankedEntries: Uint32Array;
  /** How many of all the entries light each tile. */
  tileEntryCounts: Uint32Array;
  /** The loops through each tile: a sum of the `*_LOOP` bits. */
  tileLoops: Uint8Array;
}

/** The tile lies on the largest set of paths that all lead into each other. */
export const LARGEST_LOOP = 1;
/** The tile lies on another such set, or on a closed ring of mirrors. */
export const OTHER_LOOP = 2;
