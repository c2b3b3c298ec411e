import type { Entry } from '../../../../core/beams/entries.ts';
import type { Grid } from '../../../../core/beams/grid.ts';
import { isInside } from '../../tiles.ts';
import { beamIndex, beamOfEntry, beamsAfter, type Beam } from './beam.ts';

/**
 * Where the light is at each step, if nothing remembers where it has been. Beams that coincide
 * count as one. Each beam's successors are worked out once, and steps only when asked for.
 */
export function endlessLight(grid: Grid, entry: Entry): (step: number) => Int32Array {
  const first = beamOfEntry(entry);
  const beams = new Map<number, Beam>([[beamIndex(grid, first), first]]);
  const successors: number[][] = Array.from({ length: grid.tiles.length * 4 });
  const successorsOf = (index: number): number[] =>
    (successors[index] ??= beamsAfter(grid, beams.get(index)!)
      .filter((beam) => isInside(grid, beam))
      .map((beam) => {
        beams.set(beamIndex(grid, beam), beam);
        return beamIndex(grid, beam);
      }));

  const fronts = [Int32Array.from(beams.keys())];
  const latestStep = new Int32Array(successors.length);
  return (wanted) => {
    for (let step = fronts.length; step <= wanted; step++) {
      const front: number[] = [];
      for (const beam of fronts[step - 1]) {
        for (const next of successorsOf(beam)) {
          if (latestStep[next] !== step) front.push(next);
          latestStep[next] = step;
        }
      }
      fronts.push(Int32Array.from(front));
    }
    return fronts[wanted];
  };
}
