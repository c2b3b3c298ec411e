import type { GridResult } from '../core/analyse.ts';
import { entryAt } from '../core/beams/entries.ts';
import { formatNumber } from '../ui/format.ts';
import { progress } from '../ui/maths.ts';
import { memoEach } from '../ui/memo.ts';

export interface Cluster {
  count: number;
  least: number;
  most: number;
}

/** How the entries compare. */
export interface Ranking {
  /** Entries by falling score. Ties keep the order that decides the best entry. */
  entries: Uint32Array;
  high: Cluster;
  /** Present when a wide gap parts the scores. */
  low?: Cluster;
}

/** The share of the best score that a gap must span to part two clusters. */
const CLUSTER_GAP = 0.4;
/** When tiles are narrower than this many pixels, neighbouring entries share a bar. */
const NARROWEST_BAR = 2;

export const rankingOf = memoEach((scores: Uint32Array): Ranking => {
  const entries = scores.map((_, entry) => entry).sort((a, b) => scores[b] - scores[a] || a - b);
  const scoreAt = (rank: number): number => scores[entries[rank]];
  const cluster = (first: number, end: number): Cluster => ({
    count: end - first,
    least: scoreAt(end - 1),
    most: scoreAt(first),
  });
  const split = entries.findIndex(
    (_, rank) => rank > 0 && scoreAt(rank - 1) - scoreAt(rank) > CLUSTER_GAP * scoreAt(0),
  );
  if (split < 0) return { entries, high: cluster(0, entries.length) };
  return { entries, high: cluster(0, split), low: cluster(split, entries.length) };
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
  for (let other = first; other < end; other++)
    if (entryScores[other] > entryScores[best]) best = other;
  return best;
}
