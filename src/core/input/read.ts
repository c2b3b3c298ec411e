import { MalformedBrickError } from '../bricks/faults.ts';
import { SMALLEST_PUZZLE } from './gridRows.ts';
import { InputError } from './InputError.ts';
import { LIMITS, refuseOversize } from './limits.ts';
import { tidy } from './tidy.ts';

export interface Reading {
  /** What was skipped or reinterpreted, beyond white space. */
  notices: string[];
  /** One row or brick a line. Present only when the text as given is not like that. */
  cleanText?: string;
}

/** Takes clean text. `lineOf` gives a row's line in the text as given. */
type StrictReader<Result> = (text: string, lineOf: (row: number) => number) => Result;

/** Hands the text to its day's strict reader: as it is if it is clean, and tidied if not. */
export function readInput<GridResult, StackResult>(
  text: string,
  readGrid: StrictReader<GridResult>,
  readBricks: StrictReader<StackResult>,
): Reading & { result: GridResult | StackResult } {
  refuseOversize(text.length);
  const plain = withLineFeeds(text);
  const day = dayIfClean(plain);
  try {
    if (day !== undefined) {
      const result = (day === 16 ? readGrid : readBricks)(plain, (row) => row + 1);
      const notices = day === 16 ? repeatNotices(plain) : cutOffNotices(plain);
      return plain === text ? { result, notices } : { result, notices, cleanText: plain };
    }
  } catch (error) {
    // Tidying cannot mend well-formed bricks that break a rule or a limit.
    const mayBeUntidy = error instanceof (day === 16 ? InputError : MalformedBrickError);
    if (!mayBeUntidy) throw error;
  }
  return readUntidy(text, readGrid, readBricks);
}

function readUntidy<GridResult, StackResult>(
  text: string,
  readGrid: StrictReader<GridResult>,
  readBricks: StrictReader<StackResult>,
): Reading & { result: GridResult | StackResult } {
  const { day, cleanText, notices, lineOf, relocate } = tidy(text);
  try {
    const result = (day === 16 ? readGrid : readBricks)(cleanText, lineOf);
    const doubts = day === 16 ? repeatNotices(cleanText) : cutOffNotices(text);
    return { result, notices: [...notices, ...doubts], cleanText };
  } catch (error) {
    throw error instanceof InputError ? relocate(error) : error;
  }
}

/** A short cut for files saved on Windows. On a large text, `tidy` needs less memory. */
function withLineFeeds(text: string): string {
  const isSmall = text.length < 1 << 20;
  return isSmall && text[text.indexOf('\n') - 1] === '\r' ? text.replaceAll('\r\n', '\n') : text;
}

/** Judges by the first line, which saves most untidy texts a failed attempt. */
function dayIfClean(text: string): 16 | 22 | undefined {
  if (/^-?\d/.test(text)) return 22;
  const mayFit = text.length <= 2 * LIMITS.tiles;
  return mayFit && /^[./\\|-]+(\n|$)/.test(text) ? 16 : undefined;
}

/** A square grid pasted twice is still a grid. */
function repeatNotices(text: string): string[] {
  const width = text.indexOf('\n');
  const half = width * (width + 1);
  const isDouble = width >= SMALLEST_PUZZLE && text.length >= 2 * half - 1;
  return isDouble && text.length <= 2 * half && text.startsWith(text.slice(half))
    ? [`The rows repeat after ${width} of them. Check that the grid is not pasted twice.`]
    : [];
}

/** An upright brick cut from `5,5,120~5,5,122` to `5,5,120~5,5,12` is still a brick. */
function cutOffNotices(text: string): string[] {
  const isSuspect = !text.endsWith('\n') && /\D(\d+)\d+~[^~]*\D\1$/.test(text.slice(-40));
  return isSuspect
    ? ['The last brick ends far below its start. Check that it is not cut off.']
    : [];
}
