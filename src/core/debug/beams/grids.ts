import type { Grid } from '../../beams/grid.ts';
import { parseGrid } from '../../beams/parse.ts';

/** A grid to keep: the parser's own is overwritten by the next parse. */
export function readGrid(cleanText: string): Grid {
  const { width, height, tiles } = parseGrid(cleanText);
  return { width, height, tiles: tiles.slice() };
}

/** A grid of just these rows and columns. Those that lie beyond the edge come out empty. */
export function redraw({ width, height, tiles }: Grid, rows: number[], columns: number[]): Grid {
  const drawn = new Uint8Array(rows.length * columns.length);
  rows.forEach((row, newRow) => {
    columns.forEach((column, newColumn) => {
      if (row >= height || column >= width) return;
      drawn[newRow * columns.length + newColumn] = tiles[row * width + column];
    });
  });
  return { width: columns.length, height: rows.length, tiles: drawn };
}
