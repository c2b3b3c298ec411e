// Reads a map of # and . that a program printed, and fits it to the grid.
import { cross, greatest, range } from 'd3-array';
import type { Grid } from '../../beams/grid.ts';
import { InputError } from '../../input/InputError.ts';
import { countOf } from '../../words.ts';
import { blockOf, linesOf, noteSkipped, type OutputLine } from './output.ts';

interface PrintedMap {
  /** One character for each tile of the grid. */
  map: string;
  /** Names the rows or columns that lie outside the grid, and their likely cause. */
  surplus?: string;
  notices: string[];
}

/** One on each side. */
const MOST_SURPLUS = 2;
const OUTSIDE_START = 'The beam’s start outside the grid is probably kept as a tile.';

export function readMap(grid: Grid, output: string, isLit: (tile: number) => boolean): PrintedMap {
  const all = linesOf(output);
  const isRow = ({ text }: OutputLine): boolean => /^[#.\s]+$/.test(text);
  const lines = blockOf(all, isRow);
  const misfit = lines.length === 0 ? all.at(0) : lines.find((line) => !isRow(line));
  if (misfit || lines.length === 0) throw new InputError('Expected a row of # and .', misfit?.line);
  const rows = lines.map(({ text }) => text.replace(/\s/g, ''));
  checkSize(grid, rows, lines);

  const [spareRows, spareColumns] = [rows.length - grid.height, rows[0].length - grid.width];
  const crops = cross(range(spareRows + 1), range(spareColumns + 1), (top, left) => ({
    top,
    left,
    map: rows
      .slice(top, top + grid.height)
      .map((row) => row.slice(left, left + grid.width))
      .join(''),
  }));
  const { map, top, left } = greatest(crops, (crop) => agreement(crop.map, isLit))!;
  return {
    map,
    surplus: describeSurplus(top, spareRows - top, left, spareColumns - left),
    notices: noteSkipped(all.length - lines.length),
  };
}

function checkSize({ width, height }: Grid, rows: string[], lines: OutputLine[]): void {
  const fits = (length: number, right: number): boolean =>
    length >= right && length <= right + MOST_SURPLUS;
  const hint = (length: number, right: number, what: string): string =>
    length === right - 1 ? ` A loop may stop one ${what} early.` : '';
  const isEven = rows.every((row) => row.length === rows[0].length);
  if (!isEven || !fits(rows[0].length, width)) {
    const at = rows.findIndex((row) => row.length !== width);
    const message = `This row has ${countOf(rows[at].length, 'tile')}, but the grid is ${width} wide.`;
    const cause = isEven ? hint(rows[0].length, width, 'column') : '';
    throw new InputError(message + cause, lines[at].line);
  }
  if (!fits(rows.length, height)) {
    const message = `The map has ${countOf(rows.length, 'row')}, but the grid has ${height}.`;
    throw new InputError(message + hint(rows.length, height, 'row'));
  }
}

function agreement(map: string, isLit: (tile: number) => boolean): number {
  let same = 0;
  for (let tile = 0; tile < map.length; tile++) if ((map[tile] === '#') === isLit(tile)) same++;
  return same;
}

function describeSurplus(
  top: number,
  bottom: number,
  left: number,
  right: number,
): string | undefined {
  if (top && bottom && left && right) {
    return 'Your map has a border round the grid, which must not be counted.';
  }
  const sides = [
    [left, 'column', 'on the left', OUTSIDE_START],
    [
      right,
      'column',
      'on the right',
      'The line ending is probably read as a column, or a bound is off by one.',
    ],
    [top, 'row', 'at the top', OUTSIDE_START],
    [
      bottom,
      'row',
      'at the bottom',
      'The final newline is probably read as a row, or a bound is off by one.',
    ],
  ] as const;
  const sentences = sides
    .filter(([count]) => count > 0)
    .map(
      ([count, what, where, cause]) =>
        `Your map has ${countOf(count, what)} too many, ${where}. ${cause}`,
    );
  return sentences.join(' ') || undefined;
}
