// What should happen on a tiny input, in plain text.
import { range } from 'd3-array';
import { describeEntry, PART_1_ENTRY } from '../../core/beams/entries.ts';
import { traceBeam } from '../../core/beams/trace.ts';
import { formatBrick, listOf, type Stack } from '../../core/bricks/stack.ts';
import type { Day } from '../../core/days.ts';
import type { Part, Spot } from '../../core/debug/mistake.ts';
import { PUZZLES } from '../../core/puzzles.ts';

interface Subject {
  /** Clean. */
  text: string;
  /** The part of a padded text that matters. */
  excerpt?: string;
  part: Part;
  spot?: Spot;
}

export interface TextPicture {
  /** None if the input is too large to draw. */
  lines: string[];
  /** Where the spot is, in the picture's terms. */
  where?: string;
  /** How the page should show it. */
  view: Record<string, unknown>;
}

const LARGEST_SIDE = 30;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const GAP = '    ';

export const PICTURES: Record<Day, (subject: Subject) => TextPicture> = {
  16: drawGrid,
  22: drawStack,
};

function drawGrid({ text, excerpt = text, part, spot }: Subject): TextPicture {
  const { grid, best } = PUZZLES[16].analyse(text).finish();
  const tileSpot = spot && 'tile' in spot ? spot : undefined;
  const entry = part === 1 ? PART_1_ENTRY : best;
  const { tileHeadings, energized } = traceBeam(grid, entry);
  const rows = excerpt.trimEnd().split('\n');
  const drawn = rows.map((tiles, row) => {
    const lit = range(tiles.length).map((column) =>
      tileHeadings[row * grid.width + column] ? '#' : '.',
    );
    return `${tiles.split('').join(' ')}${GAP}${lit.join(' ')}`;
  });
  const corner = excerpt === text ? '' : ' This is the top left corner.';
  const caption = `The beam that enters at ${describeEntry(entry)} energizes ${energized} tiles (#).${corner}`;
  const otherEntry = tileSpot && describeEntry(tileSpot.entry) !== describeEntry(entry);
  return {
    lines: Math.max(rows.length, rows[0].length) > LARGEST_SIDE ? [] : [...drawn, '', caption],
    where:
      tileSpot &&
      `row ${tileSpot.tile.row}, column ${tileSpot.tile.column}${otherEntry ? `, for the beam that enters at ${describeEntry(tileSpot.entry)}` : ''}`,
    view: { entry: tileSpot?.entry ?? entry, selectedTile: tileSpot?.tile },
  };
}

function drawStack({ text, part, spot }: Subject): TextPicture {
  const { stack } = PUZZLES[22].analyse(text).finish();
  const brick = spot && 'brick' in spot ? spot.brick : undefined;
  const view = { selectedBrick: brick };
  if (stack.count > LETTERS.length)
    return {
      lines: [],
      where: brick === undefined ? undefined : `the brick on line ${brick + 1}`,
      view,
    };

  const facts = range(stack.count).map((each) => {
    const below = [...listOf(stack.supporters, each)].map((supporter) => LETTERS[supporter]);
    const falls = stack.fallCount[each];
    const outcome =
      part === 1 ? (falls === 0 ? 'safe to remove' : 'not safe') : `brings down ${falls}`;
    return `${LETTERS[each]}  ${formatBrick(stack, each)}  rests on ${below.join(' and ') || 'the ground'}; ${outcome}`;
  });
  const fits = Math.max(stack.width, stack.depth, stack.settledHeight) <= LARGEST_SIDE;
  return {
    lines: [...(fits ? [...drawSides(stack), ''] : []), ...facts],
    where: brick === undefined ? undefined : `brick ${LETTERS[brick]}, on line ${brick + 1}`,
    view,
  };
}

/** The settled bricks from the front and from the side. As in the puzzle, `?` is more than one. */
function drawSides(stack: Stack): string[] {
  const { minX, maxX, minY, maxY, minZ, maxZ, settledZ, width, depth } = stack;
  const level = (z: number, size: number, from: Int32Array, to: Int32Array): string => {
    const there = range(stack.count).filter(
      (brick) => settledZ[brick] <= z && z <= settledZ[brick] + maxZ[brick] - minZ[brick],
    );
    const letters = range(size).map((at) => {
      const bricks = there.filter((brick) => from[brick] <= at && at <= to[brick]);
      return bricks.length > 1 ? '?' : bricks.length === 1 ? LETTERS[bricks[0]] : '.';
    });
    return letters.join(' ');
  };
  const row = (front: string, side: string, note: string): string =>
    [front.padEnd(2 * width), side.padEnd(2 * depth), note].join(GAP).trimEnd();
  return [
    row('x', 'y', ''),
    ...range(stack.settledHeight, 0, -1).map((z) =>
      row(level(z, width, minX, maxX), level(z, depth, minY, maxY), `z = ${z}`),
    ),
    row('-'.repeat(2 * width - 1), '-'.repeat(2 * depth - 1), 'the ground'),
  ];
}
