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

/** The mirror that ends a row of a snake, which sets off eastwards along an even row. */
function bend(row: number) {
  return row % 2 ? '/' : '\\';
}

/** A frame of splitters catches every entry and leads it to the snake's head. */
function snake(row: number, column: number, side: number) {
  const last = side - 1;
  if (row === 0) return column === 1 ? '|' : '-';
  if (column === 0 || column === last) return '|';
  if (row === last) return '-';
  return column === 1 || column === last - 1 ? bend(row - 1) : '.';
}

/** A snake that can be joined at the start of every row, and followed only onwards. */
function oneWaySnake(row: number, column: number, side: number) {
  const [start, end] = row % 2 ? [side - 1, 0] : [0, side - 1];
  if (column === start) return '-';
  return column === end ? bend(row) : '.';
}

/** Each splitter on a diagonal sends its own entry to both sides, and each side feeds a snake. */
function twoSnakes(row: number, column: number, side: number) {
  const [last, quarter] = [side - 1, 2 * Math.floor(side / 8)];
  if (row < 2 * quarter) {
    if (column === 0 || column === last) return '|';
    return column === row + 1 ? '-' : '.';
  }
  if (row < 3 * quarter) return column === 0 || column === last - 1 ? bend(row) : '.';
  return column === 0 || column === last ? bend(row + 1) : '.';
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
  'a snake joined at every row': square(oneWaySnake),
  'two snakes that entries share': square(twoSnakes),
  'many separate loops': square((row, column) => ['/-\\', '\\-/'][row % 2][column % 3]),
  'many rings of mirrors': square((row, column) => '/\\'[(row + column) % 2]),
  'one row': (tiles) => generateGrid({ width: tiles, height: 1, seed: 1 }),
  'one column': (tiles) => generateGrid({ width: 1, height: tiles, seed: 1 }),
};
