import type { AnalysisByDay, AnswersByDay } from '../../core/puzzles.ts';
import type { Day } from '../../core/days.ts';

/** What the shell says of a day. It is loaded with the page, before the day's views. */
export interface DayAbout<D extends Day = Day> {
  /** One word, such as "Beams". */
  name: string;
  /** The puzzle's title on Advent of Code. */
  puzzleName: string;
  /** One sentence for a newcomer: what the puzzle is, and what to do. */
  welcome: string;
  /** What each part's answer counts. */
  meanings: [string, string];
  /** Takes the place of part 2's meaning while its answer is shown. */
  aboutPart2?(answers: AnswersByDay[D]): string;
  /** An input's size in the day's own terms. */
  summarise(analysis: AnalysisByDay[D]): string;
  /** Matches any part of one line of its input. */
  rowPiece: RegExp;
}
