import type { GridResult } from '../../../core/analyse.ts';
import { entryCount } from '../../../core/beams/entries.ts';
import type { GridSize } from '../../../core/beams/grid.ts';
import { memoEach } from '../../../ui/helpers/memo.ts';

// The sweep plays part 2. It takes the entries clockwise from the top left corner, one a step.

export function placeInSweep({ width, height }: GridSize, entry: number): number {
  const [top, left, bottom] = [width, width + height, 2 * width + height];
  if (entry < top) return entry;
  if (entry < left) return bottom + (left - 1 - entry);
  if (entry < bottom) return left + (bottom - 1 - entry);
  return top + (entry - bottom);
}

const roundOf = memoEach(({ grid, entryScores }: GridResult) => {
  const entryOfPlace = new Uint32Array(entryScores.length);
  for (let entry = 0; entry < entryScores.length; entry++)
    entryOfPlace[placeInSweep(grid, entry)] = entry;
  let best = 0;
  const bestOfPlace = entryOfPlace.map((entry) => {
    // Ties go to the lower index, as they do in the answer.
    if ((entryScores[entry] - entryScores[best] || best - entry) > 0) best = entry;
    return best;
  });
  return { entryOfPlace, bestOfPlace };
});

export interface SweepMoment {
  place: number;
  entry: number;
  best: number;
  /** After the last entry, the sweep rests on the best. */
  over: boolean;
}

/** A `time` of `null` is the end. */
export function sweepAt(result: GridResult, time: number | null): SweepMoment {
  const { entryOfPlace, bestOfPlace } = roundOf(result);
  const count = entryCount(result.grid);
  const over = time === null || time >= count;
  const place = over ? count - 1 : Math.floor(time);
  const best = bestOfPlace[place];
  return { place, entry: over ? best : entryOfPlace[place], best, over };
}
