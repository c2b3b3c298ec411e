import { ownLine, type LineOf } from '../puzzle.ts';
import type { Doubt, InputFormat, HasFormat } from './format.ts';
import { InputError } from './InputError.ts';
import { refuseOversize } from './limits.ts';
import { tidy } from './tidy.ts';

/** What reading found out about a text, besides the puzzle in it. */
export interface Reading {
  /** What was skipped or reinterpreted, beyond white space, and last the doubt's message. */
  notices: string[];
  /** One row or brick a line. Present only when the text as given is not like that. */
  cleanText?: string;
  doubt?: Doubt;
}

/** Takes clean text. `lineOf` gives a row's line in the text as given. */
type StrictReader<Puzzle, Result> = (puzzle: Puzzle, text: string, lineOf: LineOf) => Result;

/** Tells which of `puzzles` the text is for, and reads it: as it is if clean, and tidied if not. */
export function readInput<Puzzle extends HasFormat, Result>(
  text: string,
  puzzles: readonly Puzzle[],
  read: StrictReader<Puzzle, Result>,
): Reading & { result: Result } {
  refuseOversize(text.length);
  const plain = withLineFeeds(text);
  const puzzle = puzzles.find(({ format }) => format.looksClean(plain));
  if (!puzzle) return readUntidy(text, puzzles, read);
  try {
    const result = read(puzzle, plain, ownLine);
    const reading = { result, ...withDoubt([], puzzle.format, plain) };
    return plain === text ? reading : { ...reading, cleanText: plain };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (puzzle.format.mayBeUntidy(error)) return readUntidy(text, puzzles, read);
    throw withCause(error, puzzle.format, plain);
  }
}

function readUntidy<Puzzle extends HasFormat, Result>(
  text: string,
  puzzles: readonly Puzzle[],
  read: StrictReader<Puzzle, Result>,
): Reading & { result: Result } {
  const { puzzle, cleanText, notices, lineOf, relocate } = tidy(text, puzzles);
  try {
    const result = read(puzzle, cleanText, lineOf);
    return { result, cleanText, ...withDoubt(notices, puzzle.format, cleanText) };
  } catch (error) {
    throw error instanceof InputError
      ? relocate(withCause(error, puzzle.format, cleanText))
      : error;
  }
}

/** A short cut for files saved on Windows. On a large text, `tidy` needs less memory. */
function withLineFeeds(text: string): string {
  const isSmall = text.length < 1 << 20;
  return isSmall && text[text.indexOf('\n') - 1] === '\r' ? text.replaceAll('\r\n', '\n') : text;
}

function withDoubt(notices: string[], format: InputFormat, cleanText: string): Reading {
  const doubt = format.doubtAccepted(cleanText);
  return doubt ? { notices: [...notices, doubt.message], doubt } : { notices };
}

/** Adds the likely damage behind an error, and its mends. */
function withCause(error: InputError, format: InputFormat, cleanText: string): InputError {
  const doubt = format.doubtRefused(cleanText, error);
  if (!doubt) return error;
  // The error's first sentence states the fault. Any other is a weaker guess at its cause.
  const [fault] = error.message.split(/(?<=\.) /);
  return Object.assign(error, { message: `${fault} ${doubt.message}`, mends: doubt.mends });
}
