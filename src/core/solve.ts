import type { Day } from './days.ts';
import { readInput } from './input/read.ts';
import { PUZZLES, type AnswersByDay } from './puzzles.ts';

export type Solution = AnswersByDay[Day] & { notices: string[] };

/**
 * Both answers for a day 16 or day 22 input, as pasted or saved.
 * @throws InputError when the text is neither.
 */
export function solve(text: string): Solution {
  const { result, notices } = readInput(text, PUZZLES[16].solve, PUZZLES[22].solve);
  return { ...result, notices };
}
