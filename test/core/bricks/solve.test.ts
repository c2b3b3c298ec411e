import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, emptyAnalysis } from '../../../src/core/analyse.ts';
import { generateBricks } from '../../../src/core/bricks/generate.ts';
import { settledWithout } from '../../../src/core/bricks/settledWithout.ts';
import { analyseBricks, solveBricks } from '../../../src/core/bricks/solve.ts';
import { fallsWith, formatBrick, GROUND, listOf } from '../../../src/core/bricks/stack.ts';
import { brickTexts } from './arbitraries.ts';
import { referenceBricks } from './reference.ts';
import { BRICK_SHAPES } from './shapes.ts';

const rising = (values: Iterable<number>) => [...values].sort((a, b) => a - b);

/** Checks both answers and every array of the stack against the reference. */
function expectReference(text: string) {
  const { part1, part2, settledZ, supporters, falling } = referenceBricks(text);
  expect(solveBricks(text)).toEqual({ day: 22, part1, part2 });
  const { stack, ...answers } = analyseBricks(text);
  expect(answers).toMatchObject({ day: 22, part1, part2 });
  const all = [...settledZ.keys()];
  const nearestDominator = (brick: number) =>
    all
      .filter((other) => falling[other].includes(brick))
      .sort((a, b) => falling[a].length - falling[b].length)[0] ?? GROUND;
  expect([...stack.settledZ]).toEqual(settledZ);
  expect([...stack.dropOrder]).toEqual(all.toSorted((a, b) => stack.minZ[a] - stack.minZ[b]));
  expect([...stack.dominator]).toEqual(all.map(nearestDominator));
  expect(rising(stack.preorder)).toEqual(all);
  expect(all.map((brick) => rising(listOf(stack.supporters, brick)))).toEqual(supporters);
  expect(all.map((brick) => rising(listOf(stack.carried, brick)))).toEqual(
    all.map((brick) => all.filter((other) => supporters[other].includes(brick))),
  );
  expect(all.map((gone) => all.filter((brick) => fallsWith(stack, gone, brick)))).toEqual(falling);
  expect(stack.snapshotHeight).toBe(Math.max(...stack.maxZ));
  const tops = all.map((brick) => settledZ[brick] + stack.maxZ[brick] - stack.minZ[brick]);
  expect(stack.settledHeight).toBe(Math.max(...tops));
}

test('any stack settles as the reference has it', () => {
  fc.assert(fc.property(brickTexts(60), expectReference), { numRuns: 200 });
});

test.each(Object.keys(BRICK_SHAPES).filter((name) => name !== 'huge z'))(
  '%s settles as the reference has it',
  (name) => expectReference(BRICK_SHAPES[name](150)),
);

test('only the order of heights matters, not their size', () => {
  const text = BRICK_SHAPES['huge z'](150);
  const heights = rising(text.match(/\d+$/gm)!.map(Number));
  const lowered = text.replace(/\d+(?=[~\n])/g, (z) => `${heights.indexOf(Number(z)) + 1}`);
  expect([...analyseBricks(text).stack.settledZ]).toEqual(referenceBricks(lowered).settledZ);
});

test('the others settle without a brick as if it had never been there', () => {
  fc.assert(
    fc.property(brickTexts(30), fc.nat(), (text, pick) => {
      const { stack } = analyseBricks(text);
      fc.pre(stack.count > 1);
      const removed = pick % stack.count;
      const { settledZ } = referenceBricks(text.split('\n').toSpliced(removed, 1).join('\n'));
      expect([...settledWithout(stack, removed)].toSpliced(removed, 1)).toEqual(settledZ);
    }),
  );
});

test('a large input of many small stacks settles as each of them does', () => {
  const small = generateBricks({ count: 100, width: 4, depth: 4, seed: 5 });
  const { part1, part2, settledZ } = referenceBricks(small);
  const copies = Array.from({ length: 240 }, (_, copy) =>
    small.replace(/(^|~)(\d+)/gm, (_all, lead, x) => `${lead}${Number(x) + 4 * copy}`),
  );
  const large = analyseBricks(copies.join(''));
  expect([large.part1, large.part2]).toEqual([240 * part1, 240 * part2]);
  expect(large.stack.settledZ).toEqual(Int32Array.from(copies.flatMap(() => settledZ)));
});

test('part 2 may pass 2³²', () => {
  const { part1, part2 } = solveBricks(BRICK_SHAPES['one tall column'](100_000));
  expect([part1, part2]).toEqual([1, (100_000 * 99_999) / 2]);
});

test('bricks keep their coordinates, wherever the footprint lies', () => {
  const text = BRICK_SHAPES['far from the origin'](30);
  const { stack } = analyseBricks(text);
  expect([stack.width, stack.depth]).toEqual([9, 5]);
  expect([...stack.minX].map((_, brick) => `${formatBrick(stack, brick)}\n`).join('')).toBe(text);
});

test('an analysis owns its memory, so it can be transferred and outlives later calls', () => {
  const text = BRICK_SHAPES['look-alike'](50);
  const first = analyse(text);
  const copy = structuredClone(first);
  analyse(BRICK_SHAPES['long bricks'](120));
  expect(first).toEqual(copy);
  const { supporters, carried, ...rest } = first.stack;
  const arrays = [rest, supporters, carried]
    .flatMap(Object.values)
    .filter((value) => ArrayBuffer.isView(value));
  structuredClone(first, { transfer: arrays.map((array) => array.buffer) });
  expect(analyse(text)).toEqual(copy);
});

test('the empty stack has no bricks and no height', () => {
  const stack = { count: 0, snapshotHeight: 0, settledHeight: 0 };
  expect(emptyAnalysis(22)).toMatchObject({ day: 22, part1: 0, part2: 0, stack });
});
