import { expect, test } from 'vitest';
import { analyseBricks } from '../../../src/core/bricks/solve.ts';
import { GROUND, listOf } from '../../../src/core/bricks/stack.ts';
import { BRICK_SHAPES } from './shapes.ts';

const COUNT = 1000;

type Analysis = ReturnType<typeof analyseBricks>;

/** Simulating each removal would move a good share of all pairs of bricks. */
const fallsOften = ({ part2 }: Analysis) => part2 > COUNT ** 2 / 50;

/** Climbing from the supporters to their common ancestor, parent by parent, would be quadratic. */
function climbsFar({ stack }: Analysis) {
  let steps = 0;
  for (const brick of stack.dropOrder) {
    for (let node of listOf(stack.supporters, brick)) {
      for (; node !== stack.dominator[brick]; node = stack.dominator[node]) steps++;
    }
  }
  return steps > COUNT ** 2 / 20;
}

/** Falling a step at a time, or keeping a bucket for each height, would never end. */
const dropsFar = ({ stack }: Analysis) =>
  stack.minZ.filter((z, brick) => z - stack.settledZ[brick] > 1e8).length > COUNT / 2;

/** Looking through the bricks so far for one underneath would never stop early. */
const coversTheGround = ({ stack }: Analysis) =>
  stack.dominator.every((parent) => parent === GROUND) && stack.width * stack.depth > 10 * COUNT;

const hasManySupporters = ({ stack }: Analysis) => stack.supporters.bricks.length > 45 * COUNT;
const passes32Bits = ({ stack }: Analysis) => Math.min(stack.originX, -stack.originY) > 2 ** 31;

const CLAIMS = {
  'look-alike': fallsOften,
  'one tall column': fallsOften,
  'two bridged pillars': climbsFar,
  'huge z': dropsFar,
  'wide flat pile': coversTheGround,
  'long bricks': hasManySupporters,
  'far from the origin': passes32Bits,
};

test.each(Object.keys(BRICK_SHAPES))('%s is as hard as it is meant to be', (shape) => {
  expect(CLAIMS[shape](analyseBricks(BRICK_SHAPES[shape](COUNT)))).toBe(true);
});
