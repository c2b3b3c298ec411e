import type { GridAnalysis, GridAnswers } from './beams/analysis.ts';
import { beams } from './beams/puzzle.ts';
import { bricks } from './bricks/puzzle.ts';
import type { StackAnalysis, StackAnswers } from './bricks/stack.ts';
import type { Day } from './days.ts';
import type { Puzzle } from './puzzle.ts';

export interface AnswersByDay {
  16: GridAnswers;
  22: StackAnswers;
}

export interface AnalysisByDay {
  16: GridAnalysis;
  22: StackAnalysis;
}

/** Every day. Its known mistakes and cuts are in `debug/`, so that solving does not load them. */
export const PUZZLES: { [D in Day]: Puzzle<AnswersByDay[D], AnalysisByDay[D]> } = {
  16: beams,
  22: bricks,
};

export const EVERY_PUZZLE = Object.values(PUZZLES);
