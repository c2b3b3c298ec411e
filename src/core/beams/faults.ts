import { InputError } from '../input/InputError.ts';
import { LIMITS } from '../input/limits.ts';
import { codePointOf, countLineEnds, errorAt } from '../input/text.ts';
import { countOf, formatNumber } from '../words.ts';

/** Finds and explains the fault in a text that the parser has turned down. */
export function gridFault(text: string): InputError {
  if (text === '' || text === '\n') return new InputError('The grid is empty.');
  return strayCharacter(text) ?? tooManyTiles(text) ?? raggedRow(text);
}

function strayCharacter(text: string): InputError | undefined {
  const offset = text.search(/[^./\\|\n-]/);
  if (offset < 0) return undefined;
  const [character] = text.slice(offset, offset + 2);
  const cause = `${nameCharacter(character)} is not a tile. A grid holds only . / \\ | and -.`;
  return errorAt(text, offset, cause);
}

function nameCharacter(character: string): string {
  if (character === ' ') return 'A space';
  if (/[!-~]/.test(character)) return `The character "${character}"`;
  const code = codePointOf(character);
  const isVisible = /[\p{L}\p{N}\p{P}\p{S}]/u.test(character);
  return isVisible ? `The character "${character}" (${code})` : `The invisible character ${code}`;
}

function tooManyTiles(text: string): InputError | undefined {
  const tiles = text.length - countLineEnds(text, 0, text.length);
  if (tiles <= LIMITS.tiles) return undefined;
  const [found, limit] = [tiles, LIMITS.tiles].map(formatNumber);
  return new InputError(`The grid has ${found} tiles. The limit is ${limit}, as in 4,096×4,096.`);
}

function rowWidth(text: string, start: number): number {
  const end = text.indexOf('\n', start);
  return (end < 0 ? text.length : end) - start;
}

/** Rows that vote on the width: enough to outvote any damage, few enough to count at once. */
const VOTERS = 10_000;

/** The width of most rows, so that a damaged first row takes the blame. Damage mostly shortens. */
function usualWidth(text: string): number {
  const votes = new Map<number, number>();
  for (let row = 0, start = 0; row < VOTERS && start < text.length; row++) {
    const width = rowWidth(text, start);
    if (width > 0) votes.set(width, (votes.get(width) ?? 0) + 1);
    start += width + 1;
  }
  const [winner] = [...votes].sort(
    ([one, oneVotes], [other, otherVotes]) => otherVotes - oneVotes || other - one,
  );
  return winner?.[0] ?? 1;
}

function raggedRow(text: string): InputError {
  const usual = usualWidth(text);
  let start = 0;
  while (rowWidth(text, start) === usual) start += usual + 1;
  const width = rowWidth(text, start);
  if (width === 0) return errorAt(text, start, 'There is a blank line in the grid.');
  const cause = `This row has ${countOf(width, 'tile')} instead of ${formatNumber(usual)}.`;
  const row = text.slice(start, start + width);
  const hint = likelyDamage(row, usual, start + width + 1 >= text.length);
  return errorAt(text, start + Math.min(width, usual), cause + hint);
}

function likelyDamage(row: string, usual: number, isLast: boolean): string {
  const missing = usual - row.length;
  if (missing < 0) return row.length % usual === 0 ? ' A line break may be missing.' : '';
  if (isLast) return ' The input may have been cut off.';
  // Markdown and string literals eat a backslash here and there, never most of a row.
  return missing <= Math.max(2, usual / 5) ? ' Backslashes may have been lost in copying.' : '';
}
