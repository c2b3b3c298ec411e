import { expect, test } from 'vitest';
import { generateGrid } from '../../../src/core/beams/generate.ts';

test('a seed gives the grid that it always has, so that links to samples keep working', () => {
  expect(generateGrid({ width: 40, height: 3, seed: 7 })).toMatchInlineSnapshot(`
    "\\............\\.................\\........
    ...\\|.//..............\\-.-.............|
    ..............-.......|.........../.....
    "
  `);
});

test('a look-alike starts with a backslash and has one tile in forty of each piece', () => {
  const text = generateGrid({ width: 300, height: 200, seed: 1 });
  expect(text[0]).toBe('\\');
  for (const piece of '/\\|-') expect(text.split(piece).length / 60_000).toBeCloseTo(1 / 40, 2);
});
