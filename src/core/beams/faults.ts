import { InputError } from '../input/InputError.ts';
import { LIMITS } from '../input/limits.ts';

/** Finds and explains the first fault in a text that the parser has turned down. */
export function gridFault(text: string): InputError {
  if (/^\n?$/.test(text)) return new InputError('The grid is empty.');
  return strayCharacter(text) ?? tooManyTiles(text) ?? raggedRow(text);
}

function tooManyTiles(text: string): InputError | undefined {
  let tiles = text.length;
  for (let offset = 0; offset < text.length; offset++) if (text.charCodeAt(offset) === 10) tiles--;
  if (tiles <= LIMITS.tiles) return undefined;
  const [found, limit] = [tiles, LIMITS.tiles].map((count) => count.toLocaleString('en'));
  return new InputError(
    `The grid has ${found} tiles. The limit is ${limit}, which is 4,096×4,096.`,
  );
}

function strayCharacter(text: string): InputError | undefined {
  const stray = /[^./\\|\n-]/u.exec(text);
  if (!stray) return undefined;
  let [line, start] = [1, 0];
  for (let end; (end = text.indexOf('\n', start)) >= 0 && end < stray.index; line++)
    start = end + 1;
  const cause = `${nameCharacter(stray[0])} is not a tile. A grid holds only . / \\ | and -.`;
  return new InputError(cause, line, stray.index - start + 1);
}

function nameCharacter(character: string): string {
  if (character === ' ') return 'A space';
  if (/[!-~]/.test(character)) return `The character "${character}"`;
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const visible = /[\p{L}\p{N}\p{P}\p{S}]/u.test(character);
  return visible ? `The character "${character}" (${code})` : `The invisible character ${code}`;
}

function* rowWidths(text: string): Generator<number> {
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start);
    const width = (end < 0 ? text.length : end) - start;
    yield width;
    start += width + 1;
  }
}

/** The width of most rows, so that a damaged first row takes the blame itself. */
function usualWidth(text: string): number {
  const counts = new Map<number, number>();
  for (const width of rowWidths(text)) {
    if (width > 0) counts.set(width, (counts.get(width) ?? 0) + 1);
  }
  let [usual, most] = [1, 0];
  for (const [width, count] of counts) if (count > most) [usual, most] = [width, count];
  return usual;
}

function raggedRow(text: string): InputError {
  const usual = usualWidth(text);
  let [line, start, width] = [1, 0, 0];
  for (width of rowWidths(text)) {
    if (width !== usual) break;
    start += width + 1;
    line++;
  }
  if (width === 0) return new InputError('There is a blank line in the grid.', line, 1);
  const sizes = `${width} ${width === 1 ? 'tile' : 'tiles'} where ${usual} ${usual === 1 ? 'is' : 'are'} expected`;
  const isCutOff = width < usual && start + width + 1 >= text.length;
  const cause = isCutOff
    ? `The last row has ${sizes}. The input may have been cut off.`
    : `This row has ${sizes}. Backslashes may have been lost in copying.`;
  return new InputError(cause, line, Math.min(width, usual) + 1);
}
