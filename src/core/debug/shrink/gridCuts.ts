import { cross, range } from 'd3-array';
import { EMPTY, formatGrid, type Grid } from '../../beams/grid.ts';
import { redraw } from '../beams/grids.ts';
import { divide, without, type Cut, type Cuts } from './cuts.ts';

/** Beyond this many rows, cuts that try every pair cost too many runs. */
const FEW_ROWS = 12;

export function gridCuts(start: Grid): Cuts<Grid> {
  // A program may rightly count on a square grid, and breaking that would be another fault.
  const staysSquare = start.width === start.height;
  return {
    start,
    write: (grid) => formatGrid(staysSquare ? squared(grid) : grid),
    size: (grid) => Math.max(grid.width, grid.height, devices(grid).length),
    coarse: (pieces) => [...bothWays(dropRows(pieces)), blankTiles(pieces)],
    fine: [...bothWays(mergeRows), dropRowAndColumn],
  };
}

function squared(grid: Grid): Grid {
  const side = range(Math.max(grid.width, grid.height));
  return redraw(grid, side, side);
}

/** The tiles that hold a mirror or splitter. */
function devices({ tiles }: Grid): number[] {
  return range(tiles.length).filter((tile) => tiles[tile] !== EMPTY);
}

function transposed({ width, height, tiles }: Grid): Grid {
  const turned = tiles.map((_, tile) => tiles[(tile % height) * width + Math.floor(tile / height)]);
  return { width: height, height: width, tiles: turned };
}

/** A cut on rows, and the same on columns. */
function bothWays(cut: Cut<Grid>): Cut<Grid>[] {
  return [cut, (grid) => cut(transposed(grid)).map((make) => () => transposed(make()))];
}

function dropRows(pieces: number): Cut<Grid> {
  return (grid) => {
    const rows = range(grid.height);
    return divide(rows, pieces).map(
      (run) => () => redraw(grid, without(rows, run), range(grid.width)),
    );
  };
}

function blankTiles(pieces: number): Cut<Grid> {
  return (grid) => {
    const tiles = devices(grid);
    return (tiles.length === 1 ? [tiles] : divide(tiles, pieces)).map((run) => () => {
      const blanked = grid.tiles.slice();
      for (const tile of run) blanked[tile] = EMPTY;
      return { ...grid, tiles: blanked };
    });
  };
}

/** Folds a row into the one above, keeping the mirrors and splitters of both. */
const mergeRows: Cut<Grid> = (grid) =>
  range(1, grid.height).map((row) => () => {
    const tiles = grid.tiles.slice();
    for (let tile = row * grid.width; tile < (row + 1) * grid.width; tile++) {
      tiles[tile - grid.width] ||= tiles[tile];
    }
    return redraw({ ...grid, tiles }, without(range(grid.height), [row]), range(grid.width));
  });

const dropRowAndColumn: Cut<Grid> = (grid) => {
  const [rows, columns] = [range(grid.height), range(grid.width)];
  if (Math.max(grid.height, grid.width) > FEW_ROWS) return [];
  return cross(
    rows,
    columns,
    (row, column) => () => redraw(grid, without(rows, [row]), without(columns, [column])),
  );
};
