import { range } from 'd3-array';
import type { Grid } from '../../beams/grid.ts';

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

/** Adds or takes away columns on the right and rows at the bottom. */
export function resizing(columns: number, rows: number): (grid: Grid) => Grid {
  return (grid) => redraw(grid, range(grid.height + rows), range(grid.width + columns));
}
