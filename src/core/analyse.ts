import type { Day } from './days.ts';
import { readInput, type Reading } from './input/read.ts';
import type { Started } from './puzzle.ts';
import { EVERY_PUZZLE, PUZZLES, type AnalysisByDay, type AnswersByDay } from './puzzles.ts';

export type { Reading };

/** A day's analysis, with what reading the text found. */
export type Analysis<D extends Day = Day> = AnalysisByDay[D] & Reading;
export type GridResult = Analysis<16>;
export type StackResult = Analysis<22>;

/** Everything that the views need, as plain data and typed arrays that can be transferred. */
export function analyse(text: string): Analysis {
  return startAnalysis(text).finish();
}

/** The answers, in about the time that `solve` takes. Only this can throw an `InputError`. */
export function startAnalysis(text: string): Started<AnswersByDay[Day] & Reading, Analysis> {
  const { result, ...reading } = readInput(text, EVERY_PUZZLE, (puzzle, clean, lineOf) =>
    puzzle.analyse(clean, lineOf),
  );
  return {
    answers: { ...result.answers, ...reading },
    finish: () => ({ ...result.finish(), ...reading }),
  };
}

/** What is left when an edit removes the last line, on a day that allows it. */
export function emptyAnalysis<D extends Day>(day: D): Analysis<D> | undefined {
  const analysis = PUZZLES[day].empty?.();
  return analysis && { ...analysis, notices: [] };
}
