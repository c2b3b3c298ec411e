import type { Entry } from './beams/entries.ts';
import { solveGrid } from './beams/solve.ts';
import { solveBricks } from './bricks/solve.ts';
import { readInput } from './input/read.ts';

export type Solution =
  | { day: 16; part1: number; part2: number; best: Entry; notices: string[] }
  | { day: 22; part1: number; part2: number; notices: string[] };

/**
 * Both answers for a day 16 or day 22 input, as pasted or saved.
 * @throws InputError when the text is neither.
 */
export function solve(text: string): Solution {
  const { result, notices } = readInput(text, solveGrid, solveBricks);
  return { ...result, notices };
}
