import type { Grid } from '../../../core/beams/grid.ts';
import { COLUMN_STEP, EXITS, ROW_STEP } from '../../../core/beams/rules.ts';
import { UNREACHED, type Trace } from '../../../core/beams/trace.ts';

/** How boldly a beam is drawn. */
export const [FAINT, THIN, PLAIN, BOLD] = [0, 1, 2, 3];
export const WEIGHT_COUNT = 4;

/** For a beam to be thin, plain and bold: the share of all the light that must lie beyond it. */
const LEAST_SHARES = [1 / 900, 1 / 110, 1 / 14];

/**
 * Each beam's weight. The shortest paths from the entry form a tree, and a beam is the bolder the
 * more of that tree lies beyond it, like a river on a map. A tangle then shows its main ways.
 */
export function weighBeams({ width, tiles }: Grid, { beamSteps, stepCount }: Trace): Uint8Array {
  // The beams of each step, as linked lists.
  const firstOfStep = new Int32Array(stepCount).fill(-1);
  const nextOfBeam = new Int32Array(beamSteps.length);
  let total = 0;
  for (let beam = 0; beam < beamSteps.length; beam++) {
    if (beamSteps[beam] === UNREACHED) continue;
    nextOfBeam[beam] = firstOfStep[beamSteps[beam]];
    firstOfStep[beamSteps[beam]] = beam;
    total++;
  }

  const [thin, plain, bold] = LEAST_SHARES.map((share) => share * total);
  const beyondBeam = new Int32Array(beamSteps.length);
  const weights = new Uint8Array(beamSteps.length);
  for (let step = stepCount - 1; step >= 0; step--) {
    for (let beam = firstOfStep[step]; beam >= 0; beam = nextOfBeam[beam]) {
      const beyond = beyondBeam[beam] + 1;
      weights[beam] = beyond > bold ? BOLD : beyond > plain ? PLAIN : beyond > thin ? THIN : FAINT;
      if (step === 0) continue;
      const direction = beam & 3;
      const from = (beam >> 2) - ROW_STEP[direction] * width - COLUMN_STEP[direction];
      let parent = from * 4;
      const leadsHere = (): number => EXITS[tiles[from] * 4 + (parent & 3)] & (1 << direction);
      while (beamSteps[parent] !== step - 1 || !leadsHere()) parent++;
      beyondBeam[parent] += beyond;
    }
  }
  return weights;
}
