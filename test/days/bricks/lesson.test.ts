import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyseBricks } from '../../../src/core/bricks/solve.ts';
import {
  addedUp,
  dominatorsOf,
  reachedFrom,
  topBricksAfter,
  topOf,
  wavesOf,
  withoutSorting,
} from '../../../src/days/bricks/lesson/reasons.ts';
import { smallSpecimen } from '../../../src/days/bricks/lesson/specimen.ts';
import { brickTexts } from '../../core/bricks/arbitraries.ts';
import { referenceBricks } from '../../core/bricks/reference.ts';

const rising = (values: Iterable<number>) => [...values].sort((a, b) => a - b);

function forAnyPile(check) {
  const property = fc.property(brickTexts(25), (text) => {
    const { stack } = analyseBricks(text);
    check(stack, referenceBricks(text), [...stack.minZ.keys()]);
  });
  fc.assert(property, { numRuns: 60 });
}

/** Drops bricks in this order onto a plain height map. */
function dropInOrder({ width, depth, minX, minY, minZ, maxX, maxY, maxZ }, order) {
  const heights = Array.from({ length: width * depth }, () => 0);
  const landedZ = [];
  for (const brick of order) {
    const squares = [...heights.keys()].filter((square) => {
      const [x, y] = [square % width, Math.floor(square / width)];
      return x >= minX[brick] && x <= maxX[brick] && y >= minY[brick] && y <= maxY[brick];
    });
    landedZ[brick] = 1 + Math.max(...squares.map((square) => heights[square]));
    for (const square of squares) heights[square] = landedZ[brick] + maxZ[brick] - minZ[brick];
  }
  return { heights, landedZ };
}

test('the height map and the unsorted drop are those of a plain program', () => {
  forAnyPile((stack, _, all) => {
    expect([...withoutSorting(stack).stack.settledZ]).toEqual(dropInOrder(stack, all).landedZ);
    for (const landed of [0, stack.count >> 1, stack.count]) {
      const heights = topBricksAfter(stack, landed).map((brick) => topOf(stack, brick));
      expect(heights).toEqual(dropInOrder(stack, stack.dropOrder.slice(0, landed)).heights);
    }
  });
});

test('each wave is the bricks that the waves before have left with no supporter', () => {
  forAnyPile((stack, { supporters }, all) => {
    for (const removed of all) {
      const gone = new Map([[removed, 0]]);
      const isLoose = (brick) =>
        !gone.has(brick) &&
        supporters[brick].length > 0 &&
        supporters[brick].every((below) => gone.has(below));
      for (let wave = 1; all.some(isLoose); wave++)
        for (const brick of all.filter(isLoose)) gone.set(brick, wave);
      expect(wavesOf(stack, removed)).toEqual(gone);
    }
  });
});

test('dominators and added-up counts agree with the reference', () => {
  forAnyPile((stack, { supporters, falling }, all) => {
    for (const brick of all) {
      expect(rising(dominatorsOf(stack, brick))).toEqual(
        all.filter((other) => falling[other].includes(brick)),
      );
      const onItAlone = all.filter((other) => supporters[other].join() === String(brick));
      const sum = onItAlone.reduce((total, other) => total + 1 + falling[other].length, 0);
      expect(addedUp(stack, brick).size).toBe(sum);
    }
  });
});

test('the small pile shows each mistake that the lesson speaks of', () => {
  const { stack, keystone, part2 } = smallSpecimen();
  expect(withoutSorting(stack).part2).not.toBe(part2);
  expect(addedUp(stack, keystone).size).toBeLessThan(stack.fallCount[keystone]);
  expect(reachedFrom(stack.carried, keystone).size).toBeGreaterThan(stack.fallCount[keystone]);
});
