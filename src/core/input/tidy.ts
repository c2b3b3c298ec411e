// Text as people paste it becomes clean text in three steps: skip the frame, find the rows inside
// it, and rewrite them. Every row keeps its offset, so errors can point into the text as given.

import { brickSyntax, cleanBrickRows } from './brickRows.ts';
import { readClosing, readOpening, type Opening, type SkippedLine } from './frame.ts';
import { cleanGridRows, gridSyntax } from './gridRows.ts';
import type { InputError } from './InputError.ts';
import { noRowsFault, refuseOtherFiles } from './otherText.ts';
import { looksLikeBrick } from './prose.ts';
import { findRows, type Rows } from './rows.ts';
import { countLineEnds, errorAt, excerpt, lineAt, lineNumber, LINE_SAMPLE } from './text.ts';

interface Tidied {
  day: 16 | 22;
  cleanText: string;
  notices: string[];
  /** The line in the text as given, from 1, of a clean row, from 0. Quickest in rising order. */
  lineOf: (row: number) => number;
  /** Moves an error in the clean text to its place in the text as given. */
  relocate: (error: InputError) => InputError;
}

export function tidy(text: string): Tidied {
  refuseOtherFiles(text);
  const opening = readOpening(text);
  const day = recogniseDay(text, opening.start);
  const rows = findRows(
    text,
    opening,
    day === 16 ? gridSyntax(text, opening.start) : brickSyntax(),
  );
  const skipped = [...opening.skipped, ...readClosing(text, rows.end)];
  const clean = day === 16 ? cleanGridRows(text, opening, rows) : cleanBrickRows(text, rows);
  const relocate = (error: InputError): InputError => {
    const { message, line, column = 1 } = error;
    return line === undefined
      ? error
      : errorAt(text, clean.offsetOf(line - 1, column - 1), message);
  };
  return {
    day,
    cleanText: clean.text,
    notices: [...skipNotices(text, skipped), ...rowNotices(text, opening, rows), ...clean.notices],
    lineOf: lineFinder(text, rows),
    relocate,
  };
}

/** The first row decides, unless it is too damaged to tell. */
function recogniseDay(text: string, start: number): 16 | 22 {
  const firstRow = lineAt(text, start);
  if (/^(?!-\d)[./\\|-]/.test(firstRow) && !looksLikeBrick(firstRow)) return 16;
  const sample = text.slice(start, start + LINE_SAMPLE);
  if (/^-?\d+\s*[,;\t]|\d\s*~|\d[,;]\d/.test(sample)) return 22;
  if (/[./\\|-]{2}|^\S*[./\\|-]\S*$|^[#<>^v]+$/m.test(sample)) return 16;
  throw noRowsFault(text);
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
    const more =
      others === 0 ? '' : `, and ${others} more ${others === 1 ? 'line' : 'lines'} of text`;
    notices.push(`Skipped ${first}${more}.`);
  }
  if (has('fence')) notices.push('Skipped the Markdown fence.');
  if (has('code')) notices.push('Skipped the source code around the input.');
  return notices;
}

function rowNotices(text: string, { quote }: Opening, rows: Rows): string[] {
  const { starts, spaces, blankLines } = rows;
  const notices = [];
  if (quote !== '') notices.push('Skipped the quotes.');
  if (rows.hasEscapedLineEnds) notices.push('Read each \\n as a line end.');
  if (rows.hasCommas) notices.push('Skipped the commas between rows.');
  if (spaces.count > 0) notices.push(`Split the text at its spaces into ${starts.length} rows.`);
  // A blank line after every row is only spacing. An odd one may be where a second input starts.
  if (blankLines.count > 0 && blankLines.count < starts.length - 1) {
    const line = lineNumber(text, starts.values[blankLines.firstRow]);
    notices.push(`Read the rows from line ${line}, after a blank line, as part of the same input.`);
  }
  return notices;
}
