/** A tile's kind is the index of its character here. */
export const TILE_CHARACTERS = './\\|-';

export const EMPTY = 0;
export const SLASH_MIRROR = 1;
export const BACKSLASH_MIRROR = 2;
export const VERTICAL_SPLITTER = 3;
export const HORIZONTAL_SPLITTER = 4;

export interface GridSize {
  width: number;
  height: number;
}

export interface Grid extends GridSize {
  /** The kind of each tile. Every per-tile array is indexed by `row * width + column`. */
  tiles: Uint8Array;
}

export interface TilePosition {
  row: number;
  column: number;
}

/** The grid as clean puzzle text. */
export function formatGrid({ width, height, tiles }: Grid): string {
  const bytes = new Uint8Array((width + 1) * height).fill('\n'.charCodeAt(0));
  for (let row = 0, tile = 0; row < height; row++) {
    for (let column = 0; column < width; column++, tile++) {
      bytes[tile + row] = TILE_CHARACTERS.charCodeAt(tiles[tile]);
    }
  }
  return new TextDecoder().decode(bytes);
}
