import { group } from 'd3-array';
import type { Grid } from './grid.ts';
import { beamOf, tileOfBeam } from './rules.ts';
import { beamBefore, UNREACHED, type Trace } from './trace.ts';

/** How boldly a beam is drawn. */
export const [FAINT, THIN, PLAIN, BOLD] = [0, 1, 2, 3];
export const WEIGHT_COUNT = 4;

const SAMPLES = 900;
/** For a beam to be plain, and bold: the share of the sampled paths that must run along it. */
const [PLAIN_SHARE, BOLD_SHARE] = [1 / 110, 1 / 14];
/** A longer trace is one long thread, which has no main ways to show. */
const MOST_STEPS = 50_000;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export interface Weights {
  weightOfBeam: Uint8Array;
  /** That of its boldest beam. */
  weightOfTile: Uint8Array;
}

/** A trace that may have been weighed already, as a large one is, off the main thread. */
export interface WeighedTrace extends Trace {
  weights?: Weights;
}

/** So many of the sampled paths, on their way back together. */
interface Walker {
  beam: number;
  paths: number;
}

/**
 * Each beam's weight. The shortest paths from the entry form a tree, and a beam is the bolder the
 * more of the lit tiles lie beyond it, like a river on a map. A tangle then shows its main ways.
 * The paths from a sample of tiles are walked back together, and merge as they meet.
 */
export function weighBeams(grid: Grid, trace: Trace): Weights {
  const { tileSteps, beamSteps, stepCount } = trace;
  const weightOfBeam = new Uint8Array(beamSteps.length);
  const weightOfTile = new Uint8Array(tileSteps.length);
  if (stepCount > MOST_STEPS)
    return { weightOfBeam: weightOfBeam.fill(THIN), weightOfTile: weightOfTile.fill(THIN) };
  const sample = sampleOfLitTiles(trace);
  const tilesOfStep = group(sample, (tile) => tileSteps[tile]);
  let walkers: Walker[] = [];
  const join = (walker: Walker): void => {
    const { beam } = walker;
    const met = weightOfBeam[beam] !== FAINT && walkers.find((other) => other.beam === beam);
    if (met) met.paths += walker.paths;
    else walkers.push(walker);
    const share = (met || walker).paths / sample.length;
    weightOfBeam[beam] = share > BOLD_SHARE ? BOLD : share > PLAIN_SHARE ? PLAIN : THIN;
    weightOfTile[tileOfBeam(beam)] = Math.max(weightOfTile[tileOfBeam(beam)], weightOfBeam[beam]);
  };
  for (let step = stepCount - 1; step >= 0; step--) {
    const later = walkers;
    walkers = [];
    for (const { beam, paths } of later) join({ beam: beamBefore(grid, trace, beam), paths });
    for (const tile of tilesOfStep.get(step) ?? [])
      join({ beam: beamSteps.indexOf(step, beamOf(tile, 0)), paths: 1 });
  }
  return { weightOfBeam, weightOfTile };
}

/** Evenly spread, but in no pattern that a grid could share. */
function sampleOfLitTiles({ tileSteps, energized }: Trace): number[] {
  const stride = Math.max(1, energized / SAMPLES);
  const sample: number[] = [];
  for (let tile = 0, lit = 0, wanted = 0; tile < tileSteps.length; tile++) {
    if (tileSteps[tile] === UNREACHED || lit++ < wanted) continue;
    const count = sample.push(tile);
    wanted = Math.floor((count + ((count * GOLDEN_RATIO) % 1)) * stride);
  }
  return sample;
}
