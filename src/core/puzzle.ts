import type { SampleName } from './days.ts';
import type { InputFormat } from './input/format.ts';

/** The line, in the text as given, of a row of the clean text. Rows count from 0, lines from 1. */
export type LineOf = (row: number) => number;

export const ownLine: LineOf = (row) => row + 1;

/** An analysis that has got as far as its answers. On a huge input most of the work is still to do. */
export interface Started<Answers, Result> {
  answers: Answers;
  /** Does the rest. Call it once. */
  finish: () => Result;
}

/** What a day is. *Clean* text has one row or brick a line, and nothing else. */
export interface Puzzle<Answers, Result> {
  /** How its input is recognised and tidied. */
  format: InputFormat;
  /** Both answers for clean text, as fast as they can be had. Throws an `InputError`. */
  solve: (text: string, lineOf?: LineOf) => Answers;
  /** The same answers, and then all that the views show, as data that can be transferred. */
  analyse: (text: string, lineOf?: LineOf) => Started<Answers, Result>;
  /** What is left when an edit removes the last line, if one can. Empty text is an error. */
  empty?: () => Result;
  /** Links and saved work carry only the name, so a released sample must never change. */
  samples: Record<SampleName, () => string>;
}
