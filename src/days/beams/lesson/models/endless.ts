import type { Entry } from '../../../../core/beams/entries.ts';
import type { Grid } from '../../../../core/beams/grid.ts';
import { directionOfBeam, tileOfBeam } from '../../../../core/beams/rules.ts';
import { isInside } from '../../tiles.ts';
import { beamIndex, beamOfEntry, beamsAfter, positionOf } from './beam.ts';

const [UNKNOWN, NONE] = [-2, -1];

/**
 * Where the light is at each step, if nothing remembers where it has been. Beams that coincide
 * count as one. Each beam's successors are worked out once, and steps only when asked for.
 */
export function endlessLight(grid: Grid, entry: Entry): (step: number) => Int32Array {
  const beamCount = grid.tiles.length * 4;
  /** Two for each beam. */
  const successors = new Int32Array(2 * beamCount).fill(UNKNOWN);
  const findSuccessors = (beam: number): void => {
    const { row, column } = positionOf(grid, tileOfBeam(beam));
    const after = beamsAfter(grid, { row, column, direction: directionOfBeam(beam) });
    for (let side = 0; side < 2; side++) {
      const isThere = side < after.length && isInside(grid, after[side]);
      successors[2 * beam + side] = isThere ? beamIndex(grid, after[side]) : NONE;
    }
  };

  const fronts = [Int32Array.of(beamIndex(grid, beamOfEntry(entry)))];
  const latestStep = new Int32Array(beamCount);
  const gathered = new Int32Array(beamCount);
  const advance = (front: Int32Array, step: number): Int32Array<ArrayBuffer> => {
    let count = 0;
    for (let at = 0; at < front.length; at++) {
      if (successors[2 * front[at]] === UNKNOWN) findSuccessors(front[at]);
      for (let side = 0; side < 2; side++) {
        const next = successors[2 * front[at] + side];
        if (next === NONE || latestStep[next] === step) continue;
        latestStep[next] = step;
        gathered[count++] = next;
      }
    }
    return gathered.slice(0, count);
  };
  return (wanted) => {
    while (fronts.length <= wanted) fronts.push(advance(fronts.at(-1)!, fronts.length));
    return fronts[wanted];
  };
}
