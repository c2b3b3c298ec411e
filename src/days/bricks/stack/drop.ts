import type { Brick, Rank } from '../../../core/bricks/numbering.ts';
import type { Stack } from '../../../core/bricks/stack.ts';
import { clamp, progress } from '../../../ui/helpers/maths.ts';
import { heightLeft } from './flight.ts';
import { ranksOf, RUN_LENGTH, runBoundsOf, type Placement } from './placement.ts';

const BRICKS_PER_SECOND = 1.25;
const SECONDS_IN_FLIGHT = 0.8;

export interface TimelineSpan {
  /** The last step. */
  length: number;
  /** How long playing it takes at normal speed. */
  seconds: number;
}

export function timelineOf({ count }: Stack): TimelineSpan {
  return { length: count, seconds: clamp(count / BRICKS_PER_SECOND, 1, 20) };
}

/** At a whole step, bricks move one at a time. In play several do, or each would be gone unseen. */
export function inFlightOver(stack: Stack, seconds: number): number {
  return Math.max(1, (stack.count / seconds) * SECONDS_IN_FLIGHT);
}

/**
 * The drop, when the first `time` bricks in settling order have landed and `inFlight` are in the
 * air. A brick is always at least as far along as any later one, so none passes through another.
 */
export function dropAt(
  stack: Stack,
  time: number,
  inFlight = Number.isInteger(time) ? 1 : inFlightOver(stack, timelineOf(stack).seconds),
): Placement {
  const { count, dropOrder, minZ, settledZ } = stack;
  const rankOfBrick = ranksOf(stack);
  return {
    stack,
    zOf(brick: Brick): number {
      if (time >= count) return settledZ[brick];
      const landing = rankOfBrick[brick] + 1;
      if (landing <= time) return settledZ[brick];
      const share = progress(time, Math.max(0, landing - inFlight), landing);
      return settledZ[brick] + heightLeft(minZ[brick] - settledZ[brick], share);
    },
    runsBetween(low, high): Rank[] {
      const { settledLow, settledHigh, startHigh } = runBoundsOf(stack);
      const firstRanks: Rank[] = [];
      for (let run = 0, rank = 0; rank < count; run++, rank += RUN_LENGTH) {
        if (settledLow[run] > high) continue;
        const landed = rank + RUN_LENGTH <= time || time >= count;
        if ((landed ? settledHigh : startHigh)[run] < low) continue;
        const waiting = rank + 1 - inFlight >= time;
        if (!waiting || minZ[dropOrder[rank]] <= high) firstRanks.push(rank);
      }
      return firstRanks;
    },
  };
}

/**
 * About where bricks are landing, once `landed` of `bricks` have: a mean over the neighbours in
 * that order, so that it rises smoothly.
 */
export function landingHeight({ settledZ }: Stack, bricks: Int32Array, landed: number): number {
  const reach = clamp(bricks.length / 30, 1, 400);
  const last = Math.min(bricks.length, landed + reach);
  let [sum, weights] = [0, 0];
  for (let turn = Math.max(0, Math.ceil(landed - reach - 1)); turn < last; turn++) {
    const weight = reach + 1 - Math.abs(turn + 0.5 - landed);
    sum += weight * settledZ[bricks[turn]];
    weights += weight;
  }
  return weights ? sum / weights : 0;
}
