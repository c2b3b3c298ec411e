import { InputError } from '../input/InputError.ts';
import { LIMITS } from '../input/limits.ts';
import type { Puzzle } from '../puzzle.ts';
import type { GridAnalysis, GridAnswers } from './analysis.ts';
import { generateGrid } from './generate.ts';
import { analyseGrid, solveGrid } from './solve.ts';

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
  recognises: (text) => text.length <= 2 * LIMITS.tiles && /^[./\\|-]+(\n|$)/.test(text),
  mayBeUntidy: (error) => error instanceof InputError,
  solve: solveGrid,
  analyse: (text) => ({ answers: solveGrid(text), finish: () => analyseGrid(text) }),
  samples: {
    example: () => EXAMPLE,
    'real-size': () => generateGrid({ width: 110, height: 110, seed: 8 }),
    large: () => generateGrid({ width: 2000, height: 2000, seed: 3 }),
  },
};
