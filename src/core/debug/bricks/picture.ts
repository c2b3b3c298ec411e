import { range } from 'd3-array';
import { formatBrick, listOf, type Stack } from '../../bricks/stack.ts';
import { PUZZLES } from '../../puzzles.ts';
import { GAP, LARGEST_SIDE, type Pictured, type TextPicture } from '../textPicture.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function stackInText({ text, part, spot }: Pictured): TextPicture {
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
