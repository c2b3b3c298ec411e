import { InputError } from '../input/InputError.ts';
import { LIMITS } from '../input/limits.ts';
import { gridFault } from './faults.ts';
import { TILE_CHARACTERS, type Grid } from './grid.ts';

const KINDS = new Int8Array(128).map((_, code) =>
  TILE_CHARACTERS.indexOf(String.fromCharCode(code)),
);

/** Reads clean text: equal rows of tiles, each ended by a line feed, which the last may lack. */
export function parseGrid(text: string): Grid {
  const length = text.endsWith('\n') ? text.length : text.length + 1;
  const width = text.includes('\n') ? text.indexOf('\n') : text.length;
  const height = length / (width + 1);
  if (width === 0 || !Number.isInteger(height)) throw gridFault(text);
  if (width * height > LIMITS.tiles) {
    throw new InputError('The grid has more tiles than the limit of 4,096×4,096 in all.');
  }
  const tiles = new Uint8Array(width * height);
  for (let row = 0, tile = 0; row < height; row++) {
    for (let column = 0; column < width; column++, tile++) {
      const kind = KINDS[text.charCodeAt(tile + row)] ?? -1;
      if (kind < 0) throw gridFault(text);
      tiles[tile] = kind;
    }
    if (row < height - 1 && text[tile + row] !== '\n') throw gridFault(text);
  }
  return { width, height, tiles };
}
