import { expect, test } from 'vitest';
import { barLength, bestOfBar, rankingOf, rowOfEntry } from '../../../src/days/beams/draw/bars.ts';
import { analyse } from '../../../src/core/analyse.ts';
import { rankEntries } from '../../../src/core/beams/ranking.ts';
import { sampleText } from '../../../src/core/samples.ts';

function scoresOf(...scores) {
  const entryScores = Uint32Array.from(scores);
  return { entryScores, rankedEntries: rankEntries(entryScores, Math.max(...scores)) };
}

test('entries rank by score, and ties by index', () => {
  const scores = scoresOf(7000, 3, 6800, 200, 7000, 6900);
  expect([...scores.rankedEntries]).toEqual([0, 4, 5, 2, 3, 1]);
  expect([0, 4, 5, 2, 3, 1].map((entry) => rowOfEntry(scores, entry))).toEqual([0, 1, 2, 3, 4, 5]);
});

test('bars part the two clusters, and spread the high one over half their length', () => {
  const ranking = rankingOf(scoresOf(7000, 3, 6800, 200, 7000, 6900));
  const [shortest, longestLow, shortestHigh, middle, best] = [3, 200, 6800, 6900, 7000].map(
    (score) => barLength(ranking, score),
  );
  expect(shortest).toBeGreaterThan(0);
  expect(shortestHigh - longestLow).toBeGreaterThan(0.2);
  expect(middle - shortestHigh).toBeGreaterThan(0.25);
  expect(best).toBe(1);
});

test('without a wide gap, bars are in proportion', () => {
  const ranking = rankingOf(scoresOf(10, 20, 30, 40));
  expect(ranking.low).toBeUndefined();
  expect(barLength(ranking, 20)).toBeCloseTo(0.5, 1);
});

test('a shared bar stands for the best of its entries, and never reaches round a corner', () => {
  const result = analyse(sampleText(16, 'example'));
  const fourToABar = 0.5;
  expect([0, 1, 2, 3].map((entry) => bestOfBar(result, entry, fourToABar))).toEqual([3, 3, 3, 3]);
  expect([8, 9]).toContain(bestOfBar(result, 9, fourToABar));
});
