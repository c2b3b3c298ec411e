import { expect, test } from 'vitest';
import { barLength, bestOfBar, rankingOf } from '../../src/beams/bars.ts';
import { analyseGrid } from '../../src/core/beams/solve.ts';
import { sampleText } from '../../src/core/samples.ts';

test('bars part the two clusters, and spread the high one over half their length', () => {
  const ranking = rankingOf(Uint32Array.of(7000, 3, 6800, 200, 7000, 6900));
  expect([...ranking.entries]).toEqual([0, 4, 5, 2, 3, 1]);
  const [shortest, longestLow, shortestHigh, middle, best] = [3, 200, 6800, 6900, 7000].map(
    (score) => barLength(ranking, score),
  );
  expect(shortest).toBeGreaterThan(0);
  expect(shortestHigh - longestLow).toBeGreaterThan(0.2);
  expect(middle - shortestHigh).toBeGreaterThan(0.25);
  expect(best).toBe(1);
});

test('without a wide gap, bars are in proportion', () => {
  const ranking = rankingOf(Uint32Array.of(10, 20, 30, 40));
  expect(ranking.low).toBeUndefined();
  expect(barLength(ranking, 20)).toBeCloseTo(0.5, 1);
});

test('a shared bar stands for the best of its entries, and never reaches round a corner', () => {
  const result = { ...analyseGrid(sampleText(16, 'example')), notices: [] };
  const fourToABar = 0.5;
  expect([0, 1, 2, 3].map((entry) => bestOfBar(result, entry, fourToABar))).toEqual([3, 3, 3, 3]);
  expect([8, 9]).toContain(bestOfBar(result, 9, fourToABar));
});
