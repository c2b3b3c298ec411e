// Text as people paste it becomes clean text in four steps: blank its margins, skip its frame, find
// the rows inside, and rewrite them. Every row keeps its offset, so errors can point into the text
// as given.

import { countOf } from '../words.ts';
import type { HasFormat } from './format.ts';
import { readClosing, readPreamble, type Preamble, type SkippedLine } from './frame.ts';
import type { InputError } from './InputError.ts';
import { blankMargins } from './margins.ts';
import { noRowsFault, refuseOtherFiles } from './otherText.ts';
import { findRows, type Rows } from './rows.ts';
import { countLineEnds, errorAt, excerpt, lineNumber, LINE_SAMPLE } from './text.ts';

interface Tidied<Puzzle> {
  puzzle: Puzzle;
  cleanText: string;
  notices: string[];
  /** The line in the text as given, from 1, of a clean row, from 0. Quickest in rising order. */
  lineOf: (row: number) => number;
  /** Moves an error in the clean text to its place in the text as given. */
  relocate: (error: InputError) => InputError;
}

export function tidy<Puzzle extends HasFormat>(
  given: string,
  puzzles: readonly Puzzle[],
): Tidied<Puzzle> {
  refuseOtherFiles(given);
  const { text, notices } = blankMargins(given);
  const preamble = readPreamble(text);
  const puzzle = recognise(text, preamble.start, puzzles);
  const rows = findRows(text, preamble, puzzle.format.syntax(text, preamble.start));
  const skipped = [...preamble.skipped, ...readClosing(text, rows.end)];
  const clean = puzzle.format.clean(text, rows, preamble);
  const relocate = (error: InputError): InputError => {
    const { message, line, column = 1, mends } = error;
    if (line === undefined) return error;
    return Object.assign(errorAt(text, clean.offsetOf(line - 1, column - 1), message), { mends });
  };
  notices.push(
    ...skipNotices(text, skipped),
    ...rowNotices(text, preamble, rows),
    ...clean.notices,
  );
  return { puzzle, cleanText: clean.text, notices, lineOf: lineFinder(text, rows), relocate };
}

function recognise<Puzzle extends HasFormat>(
  text: string,
  start: number,
  puzzles: readonly Puzzle[],
): Puzzle {
  const sample = text.slice(start, start + LINE_SAMPLE);
  const likeness = ({ format }: HasFormat): number => format.likeness(sample);
  const [likeliest] = puzzles.toSorted((one, other) => likeness(other) - likeness(one));
  if (likeness(likeliest) === 0) throw noRowsFault(text);
  return likeliest;
}

function lineFinder(text: string, { starts }: Rows): (row: number) => number {
  let [offset, line] = [0, 1];
  return (row) => {
    const start = starts.values[row];
    line += countLineEnds(text, offset, start) - countLineEnds(text, start, offset);
    offset = start;
    return line;
  };
}

function skipNotices(text: string, skipped: SkippedLine[]): string[] {
  const has = (kind: SkippedLine['kind']): boolean => skipped.some((line) => line.kind === kind);
  const notices = [];
  const words = skipped.filter(({ kind }) => kind === 'prose' || kind === 'rule');
  if (words.length > 0) {
    const first = `line ${lineNumber(text, words[0].offset)}, ${excerpt(words[0].text)}`;
    const others = words.length - 1;
    const more = others === 0 ? '' : `, and ${countOf(others, 'more line')} of text`;
    notices.push(`Skipped ${first}${more}.`);
  }
  if (has('prompt')) notices.push('Skipped the shell prompt.');
  if (has('cells')) notices.push('Skipped the rows of bare commas.');
  if (has('fence')) notices.push('Skipped the Markdown fence.');
  if (has('code')) notices.push('Skipped the source code around the input.');
  return notices;
}

function rowNotices(text: string, { quote }: Preamble, rows: Rows): string[] {
  const { starts, spaces, emptyRows } = rows;
  const notices = [];
  if (quote !== '') notices.push('Skipped the quotes.');
  if (rows.hasEscapedLineEnds) notices.push('Read each \\n as a line end.');
  if (rows.hasCommas) notices.push('Skipped the commas between rows.');
  if (spaces.count > 0) notices.push(`Split the text at its spaces into ${starts.length} rows.`);
  if (emptyRows.count > 0) {
    const line = lineNumber(text, starts.values[emptyRows.firstRow]);
    notices.push(`Read the rows from line ${line}, after an empty row, as part of the same input.`);
  }
  return notices;
}
