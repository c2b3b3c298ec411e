// The work of part 2, counted in tiles lit.

import { cumsum, range, sum } from 'd3-array';
import type { GridResult } from '../../../../core/analyse.ts';
import { memoEach } from '../../../../ui/helpers/memo.ts';
import { sweepAt } from '../../draw/sweep.ts';
import { firstLighters, networkOf } from './network.ts';

export interface BruteForce {
  /** For each tile, the place in the sweep of the first entry that lights it. */
  firstPlaces: Int32Array;
  /** Up to and including each place: the tiles lit by all searches, and the different ones. */
  lit: Float64Array;
  different: Float64Array;
}

export const bruteForceOf = memoEach((result: GridResult): BruteForce => {
  const entries = range(result.entryScores.length).map((place) => sweepAt(result, place).entry);
  const firstPlaces = firstLighters(networkOf(result.grid), entries);
  const newAtPlace = new Int32Array(entries.length + 1);
  for (const place of firstPlaces) newAtPlace[place]++;
  const lit = cumsum(entries, (entry) => result.entryScores[entry]);
  return { firstPlaces, lit, different: cumsum(newAtPlace) };
});

/** Tiles lit for all entries: with a search for each, and with the core lit only once. */
export function workOf({ grid, entryScores }: GridResult): { apart: number; shared: number } {
  const { coreTiles, reachesCore } = networkOf(grid);
  const apart = sum(entryScores);
  const repeats = Math.max(0, reachesCore.filter(Boolean).length - 1);
  return { apart, shared: apart - repeats * coreTiles.size };
}
