import { InputError } from './InputError.ts';

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** Characters for a regular expression's class: blanks other than tab, and then line ends too. */
export const BLANKS = ' \\xa0\\u2000-\\u200b\\u202f\\u205f\\u3000\\ufeff';
export const LINE_ENDS = '\\n\\r\\x85\\u2028\\u2029';
const SPACE = new RegExp(`[${BLANKS}${LINE_ENDS}\\t\\f\\v]*`, 'y');
const REST_OF_LINE = new RegExp(`[^${LINE_ENDS}]*`, 'y');

/** Enough of a line to tell what it is. The cap also keeps every search of a line cheap. */
export const LINE_SAMPLE = 500;

/** Where a sticky pattern's match at `offset` ends, or `offset` if there is none. */
export function skip(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

export function skipSpace(text: string, offset: number): number {
  return skip(SPACE, text, offset);
}

/** The start of what is left of the line at `offset`. */
export function lineAt(text: string, offset: number): string {
  const sample = text.slice(offset, offset + LINE_SAMPLE);
  return sample.slice(0, skip(REST_OF_LINE, sample, 0));
}

function endsLine(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  if (code === CARRIAGE_RETURN) return text.charCodeAt(offset + 1) !== LINE_FEED;
  return code === LINE_FEED || code === 0x85 || code === 0x2028 || code === 0x2029;
}

export function countLineEnds(text: string, start: number, end: number): number {
  let count = 0;
  for (let offset = start; offset < end; offset++) if (endsLine(text, offset)) count++;
  return count;
}

export function lineNumber(text: string, offset: number): number {
  return 1 + countLineEnds(text, 0, offset);
}

export function errorAt(text: string, offset: number, message: string): InputError {
  let lineStart = offset;
  while (lineStart > 0 && !endsLine(text, lineStart - 1)) lineStart--;
  return new InputError(message, lineNumber(text, lineStart), offset - lineStart + 1);
}

/** As in `U+00A0`. */
export function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** A piece of the input for a message: short, in quotes, and with nothing invisible in it. */
export function excerpt(piece: string): string {
  const short = piece.length > 60 ? `${piece.slice(0, 60)}…` : piece;
  const spell = (character: string): string => `<${codePointOf(character)}>`;
  return `"${short.replace(/\s+/g, ' ').trim().replace(/\p{C}/gu, spell)}"`;
}
