// Mistakes in following the light and in trying the entries.
import { range } from 'd3-array';
import type { Entry } from '../../beams/entries.ts';
import {
  BACKSLASH_MIRROR,
  SLASH_MIRROR,
  TILE_CHARACTERS,
  type Grid,
  type GridSize,
} from '../../beams/grid.ts';
import { EXITS, HEADINGS, type Heading } from '../../beams/rules.ts';
import type { Mistake } from '../mistake.ts';
import type { BeamWay } from './BeamProgram.ts';
import { redraw, resizing } from './grids.ts';

const STRAIGHT_ON = EXITS.map((_, rule) => 1 << (rule % 4));
const SIDES = { top: 'south', left: 'east', bottom: 'north', right: 'west' } as const;
const STEP_LIMITS = range(50, 10_001, 50).flatMap((round) => [round - 1, round, round + 1]);

const SPLIT_ORDERS = [range(4), range(4).reverse(), [0, 3, 1, 2], [2, 1, 3, 0]];
const SEARCH_ORDERS = [false, true].flatMap((depthFirst) =>
  SPLIT_ORDERS.map((directions) => ({
    depthFirst,
    directions,
  })),
);

const ENTRY_ORDERS = (
  [
    ['south', 'east', 'north', 'west'],
    ['south', 'north', 'east', 'west'],
    ['east', 'west', 'south', 'north'],
    ['east', 'south', 'west', 'north'],
  ] satisfies Heading[][]
).map((sides) => (entries: Entry[]) => sides.flatMap((side) => entries.filter(heads(side))));

function heads(...headings: Heading[]): (entry: Entry) => boolean {
  return (entry) => headings.includes(entry.heading);
}

/** An entry's position along its own side, counted from the start and from the end. */
function alongSide({ row, column, heading }: Entry, { width, height }: GridSize): [number, number] {
  const sideways = heading === 'east' || heading === 'west';
  return sideways ? [row, height - 1 - row] : [column, width - 1 - column];
}

function skipping(how: string, skips: (entry: Entry, size: GridSize) => boolean): BeamWay {
  return { how, entries: (entries, size) => entries.filter((entry) => !skips(entry, size)) };
}

function skippingCorners(how: string, ...headings: Heading[]): BeamWay {
  return skipping(
    how,
    (entry, size) => heads(...headings)(entry) && alongSide(entry, size).includes(0),
  );
}

function skippingLast(how: string, ...headings: Heading[]): BeamWay {
  return skipping(
    how,
    (entry, size) => heads(...headings)(entry) && alongSide(entry, size)[1] === 0,
  );
}

function swapping(first: number, second: number): (grid: Grid) => Grid {
  const swap = (kind: number): number => (kind === first ? second : kind === second ? first : kind);
  return (grid) => ({ ...grid, tiles: grid.tiles.map(swap) });
}

function turningBackwards(kind: number, direction: number): BeamWay {
  const otherMirror = SLASH_MIRROR + BACKSLASH_MIRROR - kind;
  return {
    how: `${TILE_CHARACTERS[kind]} turns light heading ${HEADINGS[direction]} the wrong way`,
    habits: { exits: EXITS.with(kind * 4 + direction, EXITS[otherMirror * 4 + direction]) },
  };
}

function stoppingAfter(stepLimit: number): BeamWay {
  return { how: `stopping after ${stepLimit} steps`, habits: { stepLimit } };
}

export const LIGHT_MISTAKES: Mistake<BeamWay>[] = [
  {
    id: 'entry-tile-ignored',
    title: 'The first tile does not act on the beam',
    explanation:
      'The beam moves on before the tile it entered can turn or split it. The example hides this, as it starts on an empty tile; real inputs start on a mirror.',
    fix: 'Apply the tile under the beam first, then move.',
    ways: [{ habits: { firstExits: STRAIGHT_ON } }],
  },
  {
    id: 'outside-tile-counted',
    title: 'The start square outside the grid is counted',
    explanation: 'The beam starts one step outside the grid, and that square is marked as lit.',
    fix: 'Mark a tile only after checking that it is inside the grid.',
    ways: [{ outside: 1 }],
  },
  {
    id: 'headings-counted',
    title: 'A tile is counted once for each heading',
    explanation:
      'The answer is the size of the set of (tile, heading) pairs, so a tile that light crosses two ways counts twice.',
    fix: 'Keep the pairs to stop loops, but count distinct tiles.',
    ways: [{ habits: { countsHeadings: true } }],
  },
  {
    id: 'mirrors-swapped',
    title: 'The two mirrors are swapped',
    explanation: '/ acts as \\ and \\ as /. This happens when y is taken to grow upwards.',
    fix: 'Rows grow downwards: / turns east into north, and \\ turns east into south.',
    ways: [{ misread: swapping(SLASH_MIRROR, BACKSLASH_MIRROR) }],
  },
  {
    id: 'direction-table-slip',
    title: 'One entry in the table of turns is wrong',
    explanation: 'Seven of the eight mirror cases are right, and one turns the opposite way.',
    fix: '/ swaps east with north and west with south. \\ swaps east with south and west with north.',
    ways: [SLASH_MIRROR, BACKSLASH_MIRROR].flatMap((kind) =>
      range(4).map((direction) => turningBackwards(kind, direction)),
    ),
  },
  {
    id: 'visited-without-direction',
    title: 'Visited tiles are remembered without the heading',
    explanation: 'A beam stops at any tile that is lit already, even when it only crosses it.',
    fix: 'Stop a beam only if it has been on this tile with this heading.',
    ways: SEARCH_ORDERS.map((order) => ({
      how: order.depthFirst ? 'searching depth first' : 'searching breadth first',
      habits: { ...order, forgetsHeadings: true },
    })),
  },
  {
    id: 'one-new-beam-a-tick',
    title: 'Only one new beam is kept in each step',
    explanation:
      'All beams move one tile at a time, and one variable holds the beam that a splitter adds. When two beams split in the same step, one new beam is lost.',
    fix: 'Collect the new beams of a step in a list, and add them all.',
    ways: (['last', 'first'] as const).flatMap((onlyNewBeam) =>
      SPLIT_ORDERS.map((directions) => ({
        how: `keeping the ${onlyNewBeam} one`,
        habits: { onlyNewBeam, directions },
      })),
    ),
  },
  {
    id: 'state-kept-between-entries',
    title: 'Light from one entry leaks into the next',
    explanation: 'Part 2 reuses what it has lit or visited, so the entries are not independent.',
    fix: 'Start each entry with empty sets. Look for globals and mutable default arguments.',
    ways: [
      { how: 'keeping the lit tiles', keeps: 'seen and lit' },
      ...ENTRY_ORDERS.map((entries): BeamWay => {
        return { how: 'keeping the visited beams', keeps: 'seen', entries };
      }),
    ],
  },
  {
    id: 'corner-tried-one-way',
    title: 'Corners are tried with one heading only',
    explanation: 'A corner lies on two sides, so it has two entries, and part 2 tries just one.',
    fix: 'Loop over each of the four sides from end to end.',
    ways: [
      skippingCorners('entering corners only east or west', 'north', 'south'),
      skippingCorners('entering corners only north or south', 'east', 'west'),
    ],
  },
  {
    id: 'side-missed',
    title: 'One side of the grid is never tried',
    explanation:
      'Part 2 leaves out a side, or starts its beams outside the grid or heading out of it.',
    fix: 'Enter from the top heading south, the left east, the bottom north and the right west.',
    ways: Object.entries(SIDES).map(([side, heading]) =>
      skipping(`missing the ${side} side`, heads(heading)),
    ),
  },
  {
    id: 'last-row-missed',
    title: 'The last row or column is missed',
    explanation: 'A loop or a bounds check stops one short of the far edge.',
    fix: 'Rows run from 0 to height − 1 inclusive, and columns likewise.',
    ways: [
      skippingLast('never entering along the last row', 'east', 'west'),
      skippingLast('never entering along the last column', 'north', 'south'),
      skippingLast('never entering along the last row or column', ...HEADINGS),
      skipping('never entering on the last row', ({ row }, { height }) => row === height - 1),
      { how: 'losing the last row', misread: resizing(0, -1) },
      { how: 'losing the last column', misread: resizing(-1, 0) },
      { how: 'losing the last row and column', misread: resizing(-1, -1) },
    ],
  },
  {
    id: 'assumes-square',
    title: 'The grid is taken to be square',
    explanation: 'One size serves as both width and height, so part of the grid is never reached.',
    fix: 'Take the height from the number of rows and the width from the length of a row.',
    ways: [
      { misread: (grid) => redraw(grid, range(shortSide(grid)), range(shortSide(grid))) },
      skipping(
        'in the loop over entries',
        (entry, size) => alongSide(entry, size)[0] >= shortSide(size),
      ),
    ],
  },
  {
    id: 'endless-loop',
    title: 'The beam is stopped after a fixed number of steps',
    explanation:
      'Light can circle for ever, so the program gives up after a round number of steps, before the last tiles are lit.',
    fix: 'Remember each (tile, heading) pair and drop a beam that repeats one. No limit is needed.',
    ways: STEP_LIMITS.map(stoppingAfter),
    isSweep: true,
    special: {
      text: '\\/\\.\n....\n....\n\\/\\.\n',
      first:
        'First lower your program’s step limit to 5: no tiny grid needs more steps than you allow now.',
      asFile: false,
      way: stoppingAfter(5),
    },
  },
];

function shortSide({ width, height }: GridSize): number {
  return Math.min(width, height);
}
