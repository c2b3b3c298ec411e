import { InputError } from './InputError.ts';
import { refuseOversize } from './limits.ts';

export interface Reading {
  /** What was skipped or reinterpreted, beyond white space. */
  notices: string[];
  /** One row or brick a line. Present only when the text as given is not like that. */
  cleanText?: string;
}

/** Takes clean text. `lineOf` gives a row's line in the text as given. */
type StrictReader<Result> = (text: string, lineOf: (row: number) => number) => Result;

export function readInput<GridResult, StackResult>(
  text: string,
  readGrid: StrictReader<GridResult>,
  readBricks: StrictReader<StackResult>,
): Reading & { result: GridResult | StackResult } {
  refuseOversize(text.length);
  const rows = text.split(/\r\n?|\n/).map((row, index) => ({ text: row.trim(), line: index + 1 }));
  const kept = rows.filter((row) => row.text !== '');
  if (kept.length === 0) throw new InputError('The input is empty.');
  const clean = kept.map((row) => `${row.text}\n`).join('');
  const read = /^-?\d/.test(clean) ? readBricks : readGrid;
  const result = read(clean, (row) => kept[row].line);
  const isClean = clean === text || clean === `${text}\n`;
  return { result, notices: [], ...(!isClean && { cleanText: clean }) };
}
