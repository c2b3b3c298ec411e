// Any rectangle is a valid grid, but real ones are square. Most damage in copying leaves a rectangle
// with a telling shape, and then the square can often be had back.

import { countOf, formatNumber } from '../words.ts';
import { blockMends } from './blocks.ts';
import type { Doubt } from './format.ts';
import type { Mend } from './InputError.ts';

/** The side of the puzzle's example. Anything smaller was made by hand. */
export const SMALLEST_PUZZLE = 10;
const REAL_SIDE = 110;
/** From this side on, a shape such as 2:1 is more often an accident than a choice. */
const LARGE_SIDE = 50;
/** Larger grids come from generators, not through a clipboard. */
const LONGEST_DOUBTED = 5_000_000;
const WIDEST_MARGIN = 4;

type Check = (rows: string[], width: number) => Doubt | undefined;

/** From the surest sign to the weakest. */
const CHECKS: Check[] = [
  repeatedGrid,
  rewrappedRows,
  margins,
  repeatedRows,
  joinedGrids,
  nearSquare,
];

/** Names the likely cause if clean text is a rectangle that looks like a damaged square. */
export function doubtRectangle(text: string): Doubt | undefined {
  const width = text.includes('\n') ? text.indexOf('\n') : text.length;
  const height = Math.ceil(text.length / (width + 1));
  if (width === height || width < SMALLEST_PUZZLE - 1 || text.length > LONGEST_DOUBTED) {
    return undefined;
  }
  // An empty grid has nothing to lose.
  if (!/[^.\n]/.test(text)) return undefined;
  const rows = rowsOf(text);
  for (const check of CHECKS) {
    const doubt = check(rows, width);
    if (!doubt) continue;
    const shape = `This grid is ${formatNumber(width)} × ${formatNumber(height)}, but real ones are square.`;
    return { ...doubt, message: `${shape} ${doubt.message}` };
  }
  return undefined;
}

/** Wrapping leaves rows of unequal length, and so does pasting twice without a final line end. */
export function doubtRaggedRows(text: string): Doubt | undefined {
  if (text.length > LONGEST_DOUBTED) return undefined;
  const rows = rowsOf(text);
  const width = rows[0].length;
  const areGlued = width >= SMALLEST_PUZZLE && rows.every((row) => row.length % width === 0);
  return (
    (areGlued ? repeatedGrid(cutInto(rows.join(''), width), width) : undefined) ??
    rewrappedRows(rows)
  );
}

function cutInto(tiles: string, width: number): string[] {
  return Array.from({ length: tiles.length / width }, (_, row) =>
    tiles.slice(row * width, (row + 1) * width),
  );
}

function rowsOf(text: string): string[] {
  return text.trimEnd().split('\n');
}

function mend(label: string, rows: string[]): Mend[] {
  return [{ label, text: `${rows.join('\n')}\n` }];
}

function repeatedGrid(rows: string[], width: number): Doubt | undefined {
  const copies = rows.length / width;
  const repeats = rows.every((row, index) => row === rows[index % width]);
  if (width < SMALLEST_PUZZLE || copies < 2 || !Number.isInteger(copies) || !repeats)
    return undefined;
  return {
    message: `It seems to be pasted ${copies === 2 ? 'twice' : `${copies} times`}.`,
    mends: mend('Keep one copy', rows.slice(0, width)),
  };
}

/** The tiles make a square, and only the line ends are wrong. */
function rewrappedRows(rows: string[]): Doubt | undefined {
  const tiles = rows.join('');
  const side = Math.sqrt(tiles.length);
  const smallest = rows.length === 1 ? SMALLEST_PUZZLE : LARGE_SIDE;
  if (!Number.isInteger(side) || side < smallest) return undefined;
  let offset = 0;
  const trueEnds = rows.filter((row) => (offset += row.length) % side === 0).length;
  const hasLostEnds = trueEnds === rows.length;
  const isReflowed =
    side === REAL_SIDE && rows.slice(0, -1).every((row) => row.length === rows[0].length);
  if (!hasLostEnds && trueEnds !== side && !isReflowed) return undefined;
  return {
    message: hasLostEnds ? 'Line ends seem to be lost.' : 'The rows seem to be wrapped.',
    mends: mend(`Make ${formatNumber(side)} rows of ${formatNumber(side)}`, cutInto(tiles, side)),
  };
}

/** Comment marks, bullets and a table's rules are made of tiles. */
function margins(rows: string[], width: number): Doubt | undefined {
  const extra = width - rows.length;
  if (extra > WIDEST_MARGIN || rows.length < SMALLEST_PUZZLE) return undefined;
  for (let left = extra; left >= 0; left--) {
    const [before, after] = [rows[0].slice(0, left), rows[0].slice(left + rows.length)];
    const isShared = rows.every((row) => row.startsWith(before) && row.endsWith(after));
    if (!isShared || (before + after).includes('.')) continue;
    const places = [before && `starts with ${before}`, after && `ends with ${after}`];
    const inside = rows.map((row) => row.slice(left, left + rows.length));
    return {
      message: `Every row ${places.filter(Boolean).join(' and ')}, which may be a margin.`,
      mends: mend('Remove the margin', inside),
    };
  }
  return undefined;
}

/** A row is doubled, or the grid was copied in two parts that overlap. */
function repeatedRows(rows: string[], width: number): Doubt | undefined {
  const extra = rows.length - width;
  if (extra < 0 || extra >= width || width < SMALLEST_PUZZLE) return undefined;
  for (let first = 0; first + 2 * extra <= rows.length; first++) {
    const run = rows.slice(first, first + extra);
    const repeats = run.every((row, index) => row === rows[first + extra + index]);
    // Empty rows are alike by chance.
    if (!repeats || !/[^.]/.test(run.join(''))) continue;
    const which = extra === 1 ? `Row ${first} is` : `Rows ${first} to ${first + extra - 1} are`;
    return {
      message: `${which} doubled.`,
      mends: mend(
        `Remove the doubled ${extra === 1 ? 'row' : 'rows'}`,
        rows.toSpliced(first, extra),
      ),
    };
  }
  return undefined;
}

function joinedGrids(rows: string[], width: number): Doubt | undefined {
  const count = rows.length / width;
  if (width < LARGE_SIDE || !Number.isInteger(count)) return undefined;
  const blocks = Array.from({ length: count }, (_, index) => ({
    start: index * width,
    end: (index + 1) * width,
  }));
  return {
    message: `It may be ${count} grids, one under another.`,
    mends: blockMends(rows.join('\n'), blocks, 'row'),
  };
}

function nearSquare({ length: height }: string[], width: number): Doubt | undefined {
  const difference = Math.abs(width - height);
  const isNear =
    difference <= Math.max(1, width / 20) && Math.max(width, height) >= SMALLEST_PUZZLE;
  if (!isNear && width !== REAL_SIDE && height !== REAL_SIDE) return undefined;
  // The side that has a puzzle's length is the undamaged one.
  const isHeightRight = height === REAL_SIDE || (height === SMALLEST_PUZZLE && width !== REAL_SIDE);
  const isShort = isHeightRight ? width < height : height < width;
  const amount = countOf(difference, isHeightRight ? 'column' : 'row');
  const cause = isShort ? `${amount} may be missing` : `It may have ${amount} too many`;
  return { message: `${cause}: copy the input again.`, mends: [] };
}
