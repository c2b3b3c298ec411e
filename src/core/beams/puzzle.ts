import { GRID_FORMAT } from '../input/gridFormat.ts';
import type { Puzzle } from '../puzzle.ts';
import type { GridAnalysis, GridAnswers } from './analysis.ts';
import { generateGrid } from './generate.ts';
import { solveGrid, startGrid } from './solve.ts';

// Eric Wastl's, from the puzzle page.
const EXAMPLE = String.raw`.|...\....
|.-.\.....
.....|-...
........|.
..........
.........\
..../.\\..
.-.-/..|..
.|....-|.\
..//.|....
`;

export const beams: Puzzle<GridAnswers, GridAnalysis> = {
  format: GRID_FORMAT,
  solve: solveGrid,
  analyse: startGrid,
  samples: {
    example: () => EXAMPLE,
    'real-size': () => generateGrid({ width: 110, height: 110, seed: 8 }),
    large: () => generateGrid({ width: 2000, height: 2000, seed: 3 }),
  },
};
