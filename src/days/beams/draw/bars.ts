import { bisectLeft, bisector } from 'd3-array';
import type { GridResult } from '../../../core/analyse.ts';
import { entryAt } from '../../../core/beams/entries.ts';
import { formatNumber } from '../../../core/words.ts';
import { progress } from '../../../ui/helpers/maths.ts';
import { memoEach } from '../../../ui/helpers/memo.ts';

export interface Cluster {
  count: number;
  least: number;
  most: number;
}

/** How the entries compare. */
export interface Ranking {
  high: Cluster;
  /** Present when a wide gap parts the scores. */
  low?: Cluster;
}

/** The share of the best score that a gap must span to part two clusters. */
const CLUSTER_GAP = 0.4;
/** When tiles are narrower than this many pixels, neighbouring entries share a bar. */
const NARROWEST_BAR = 2;
/** A bar that is shared by more entries stands for a sample of them. */
const MOST_COMPARED = 64;

type Scores = Pick<GridResult, 'entryScores' | 'rankedEntries'>;

/** How many entries score more than `score`. */
export function countAbove({ entryScores, rankedEntries }: Scores, score: number): number {
  return bisector((entry: number) => -entryScores[entry]).left(rankedEntries, -score);
}

/** An entry's place in the ranked list, from 0. */
export function rowOfEntry(scores: Scores, entry: number): number {
  const score = scores.entryScores[entry];
  return bisectLeft(
    scores.rankedEntries,
    entry,
    countAbove(scores, score),
    countAbove(scores, score - 1),
  );
}

export const rankingOf = memoEach((scores: Scores): Ranking => {
  const { entryScores, rankedEntries } = scores;
  const scoreAt = (row: number): number => entryScores[rankedEntries[row]];
  const cluster = (first: number, end: number): Cluster => ({
    count: end - first,
    least: scoreAt(end - 1),
    most: scoreAt(first),
  });
  // A gap so wide must take in one of these shares of the best score.
  const split = [2 / 3, 1 / 3]
    .map((share) => countAbove(scores, share * scoreAt(0)))
    .find((row) => scoreAt(row - 1) - scoreAt(row) > CLUSTER_GAP * scoreAt(0));
  if (split === undefined) return { high: cluster(0, rankedEntries.length) };
  return { high: cluster(0, split), low: cluster(split, rankedEntries.length) };
});

/**
 * A bar's length, up to 1. The high scores differ by a few percent, which a linear scale would
 * hide, so each cluster is stretched over a range of its own.
 */
export function barLength({ high, low }: Ranking, score: number): number {
  if (!low) return 0.06 + (0.94 * score) / high.most;
  if (score <= low.most) return 0.06 + (0.18 * score) / low.most;
  return 0.45 + 0.55 * progress(score, high.least, high.most);
}

export function describeRange({ least, most }: Cluster): string {
  return least === most ? formatNumber(most) : `${formatNumber(least)}–${formatNumber(most)}`;
}

export function entriesPerBar(unit: number): number {
  return Math.ceil(NARROWEST_BAR / unit);
}

/** The entry that stands for the bar which `entry` is in. */
export function bestOfBar({ grid, entryScores }: GridResult, entry: number, unit: number): number {
  const { row, column, heading } = entryAt(grid, entry);
  const runsAcross = heading === 'south' || heading === 'north';
  const [along, length] = runsAcross ? [column, grid.width] : [row, grid.height];
  const shared = entriesPerBar(unit);
  const first = entry - (along % shared);
  const end = Math.min(first + shared, entry - along + length);
  let best = first;
  const stride = Math.ceil(shared / MOST_COMPARED);
  for (let other = first; other < end; other += stride)
    if (entryScores[other] > entryScores[best]) best = other;
  return best;
}
