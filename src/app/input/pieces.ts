// People put two kinds of text into the box: a whole input, which replaces what is there, and a
// piece that mends or extends it.

/** A grid without its line ends has at least the example's hundred tiles. */
const LONGEST_SHORT_PIECE = 99;

/** The text on either side of the place where a paste would land. */
export interface Surroundings {
  before: string;
  after: string;
}

/** Whether `pasted` belongs inside the day's input that surrounds it. */
export function isPiece(
  pasted: string,
  rowPiece: RegExp,
  { before, after }: Surroundings,
): boolean {
  const piece = pasted.trim();
  if (piece.length <= 1) return true;
  const present = (before + after).trim();
  if (present === '') return false;
  const rows = piece.split(/\s*[\r\n]\s*/);
  if (!rows.every((row) => rowPiece.test(row))) return false;
  if (rows.length > 1)
    return rows.length !== rows[0].length && fillsSquare(before + pasted + after);
  const longestRow = present.split('\n', 3).reduce((most, row) => Math.max(most, row.length), 0);
  return piece.length <= Math.max(LONGEST_SHORT_PIECE, longestRow);
}

/** Whether a text is a grid with no more rows than columns, as when lost rows are put back. */
function fillsSquare(text: string): boolean {
  const rows = text.trim().split(/\r?\n/);
  const width = rows[0].length;
  return rows.length <= width && rows.every((row) => row.length === width && !row.includes('~'));
}

/** Whether a character has no place in the day's rows, so that typing should replace it. */
export function isStray(character: string, rowPiece: RegExp): boolean {
  return /[^\r\n]/.test(character) && !rowPiece.test(character);
}
