import type { Day } from './days.ts';
import { readInput } from './input/read.ts';
import { EVERY_PUZZLE, type AnswersByDay } from './puzzles.ts';

export type Solution = AnswersByDay[Day] & { notices: string[] };

/**
 * Both answers for a day 16 or day 22 input, as pasted or saved.
 * @throws InputError when the text is neither.
 */
export function solve(text: string): Solution {
  const { result, notices } = readInput(text, EVERY_PUZZLE, (puzzle, clean, lineOf) =>
    puzzle.solve(clean, lineOf),
  );
  return { ...result, notices };
}
