import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { generateBricks } from '../../../src/core/bricks/generate.ts';
import { analyseBricks } from '../../../src/core/bricks/solve.ts';

const REAL_SIZE = { count: 1400, width: 10, depth: 10 };

test('a seed gives the same text for ever, because links name samples by seed', () => {
  const text = generateBricks({ ...REAL_SIZE, seed: 1 });
  expect(createHash('sha1').update(text).digest('hex')).toMatchInlineSnapshot(
    `"52d58a5c63cd3f35e5b99709928c6ebb13e22c85"`,
  );
  expect(generateBricks({ ...REAL_SIZE, seed: 2 })).not.toBe(text);
});

test.each([1, 2, 3])('seed %i looks like a real input', (seed) => {
  const { stack } = analyseBricks(generateBricks({ ...REAL_SIZE, seed }));
  expect(stack).toMatchObject(REAL_SIZE);
  expect(Math.abs(stack.snapshotHeight - 330)).toBeLessThan(50);
  expect(Math.abs(stack.settledHeight - 165)).toBeLessThan(25);
  expect(Math.max(...stack.fallCount)).toBeGreaterThan(1000);
});

test.each([
  [1, 1],
  [1, 7],
  [3, 2],
  [40, 25],
])('a %i×%i footprint gives a valid stack that fills it', (width, depth) => {
  const recipe = { count: 2000, width, depth };
  expect(analyseBricks(generateBricks({ ...recipe, seed: 5 })).stack).toMatchObject(recipe);
});
