import { least, sort } from 'd3-array';
import type { LineOf } from '../../bricks/settle.ts';
import { formatBrick, listOf, type Stack } from '../../bricks/stack.ts';
import { brickOf, high, low, reach, readBricks, X, Y, Z, type Brick } from '../bricks/brick.ts';
import { describeHeights, describeLanding, describeLines } from '../bricks/wording.ts';
import { counted, numbersIn, readBlock, type Comparison } from './output.ts';

export function formatSettledBricks(stack: Stack): string {
  return Array.from(stack.settledZ, (z, brick) => `${formatBrick(stack, brick, z)}\n`).join('');
}

/** The same for a brick whichever end comes first. */
export function placeOf(brick: Brick): string {
  return `${footprintOf(brick)} ${low(brick, Z)} ${reach(brick, Z)}`;
}

function footprintOf(brick: Brick): string {
  return [low(brick, X), high(brick, X), low(brick, Y), high(brick, Y)].join();
}

export function compareSettledBricks(stack: Stack, lineOf: LineOf, output: string): Comparison {
  const { lines, notices } = readBlock(
    output,
    (text) => numbersIn(text).length === 6,
    'a brick, as x,y,z~x,y,z',
  );
  const ours = readBricks(formatSettledBricks(stack));
  const unmatched = new Map(ours.map((brick, index) => [placeOf(brick), index]));
  const strays = lines
    .map(({ text, line }) => ({ brick: brickOf(numbersIn(text)), line }))
    .filter(({ brick }) => !unmatched.delete(placeOf(brick)));
  const wrong = sort(unmatched.values(), (brick) => stack.settledZ[brick]);

  const comparison = { notices, wrong: Int32Array.from(wrong), extra: new Int32Array(0) };
  if (lines.length !== stack.count) {
    notices.push(`Your list has ${counted(lines.length, 'brick')}; the input has ${stack.count}.`);
  }
  if (wrong.length === 0) {
    const summary =
      strays.length === 0
        ? 'Every brick has settled in the right place, so look at the supporters and the counting.'
        : `Every brick is in place, but line ${strays[0].line} of your list is one too many.`;
    return { ...comparison, summary };
  }

  const [brick] = wrong;
  const [bottom, top] = [low(ours[brick], Z), high(ours[brick], Z)];
  const supporters = describeLines(
    Array.from(listOf(stack.supporters, brick), (below) => lineOf(below)),
  );
  // Falling keeps a brick's columns, and the order of the bricks in them.
  const alike = strays.filter((stray) => footprintOf(stray.brick) === footprintOf(ours[brick]));
  const theirs = least(alike, (stray) => low(stray.brick, Z));
  const instead = theirs
    ? `Line ${theirs.line} of your list has it at ${describeHeights(low(theirs.brick, Z), high(theirs.brick, Z))}.`
    : 'Your list does not have it.';
  return {
    ...comparison,
    summary: `${wrong.length} of ${counted(stack.count, 'brick')} did not settle in the right place.`,
    earliest: {
      brick,
      note: `It should ${describeLanding({ bottom, top }, supporters)}. ${instead}`,
    },
  };
}
