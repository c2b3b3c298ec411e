import { generateGrid } from '../../../src/core/beams/generate.ts';

function draw(width: number, height: number, tile: (row: number, column: number) => string) {
  const line = (row: number) => Array.from({ length: width }, (_, column) => tile(row, column));
  return Array.from({ length: height }, (_, row) => `${line(row).join('')}\n`).join('');
}

function square(tile: (row: number, column: number, side: number) => string) {
  return (tiles: number) => {
    const side = Math.round(Math.sqrt(tiles));
    return draw(side, side, (row, column) => tile(row, column, side));
  };
}

/** Picks one of the characters, by a hash of the position. */
function scatter(characters: string) {
  return (row: number, column: number) => {
    const mixed = Math.imul(row * 40_503 + column + 1, 0x9e3779b1);
    const hash = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
    return characters[(hash >>> 12) % characters.length];
  };
}

/** Splitters along its outside catch the entries and turn them into the snake. */
function snake(row: number, column: number, side: number) {
  if (column === 0) return row % 2 ? '/' : '\\';
  if (column === side - 1) return row % 2 ? '/' : '\\';
  return row === 0 || row === side - 1 ? '-' : '.';
}

/** Grids that are hard on one method or another, each made with about so many tiles. */
export const GRID_SHAPES: Record<string, (tiles: number) => string> = {
  'look-alike': (tiles) => {
    const side = Math.round(Math.sqrt(tiles));
    return generateGrid({ width: side, height: side, seed: 1 });
  },
  empty: square(() => '.'),
  'all splitters, chequered': square((row, column) => '|-'[(row + column) % 2]),
  'all splitters, at random': square(scatter('|-')),
  'no empty tile': square(scatter('/\\|-')),
  'one long snake': square(snake),
  'many separate loops': square((row, column) => '/\\'[(row + column) % 2]),
  'one row': (tiles) => generateGrid({ width: tiles, height: 1, seed: 1 }),
  'one column': (tiles) => generateGrid({ width: 1, height: tiles, seed: 1 }),
};
