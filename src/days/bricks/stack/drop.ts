import type { Stack } from '../../../core/bricks/stack.ts';
import { clamp, progress } from '../../../ui/maths.ts';
import { memoEach } from '../../../ui/memo.ts';
import type { TimelineSpan } from '../../../ui/canvas/picture.ts';
import type { Collapse } from '../state/collapseBetween.ts';

/** A moment of the drop. The first `time` bricks in settling order have landed. */
export interface Moment {
  stack: Stack;
  time: number;
  /** How many bricks are in the air at once. */
  inFlight: number;
  collapse?: Collapse & { moved: number };
}

const BRICKS_PER_SECOND = 1.5;
const SECONDS_IN_FLIGHT = 0.6;

export function timelineOf({ count }: Stack): TimelineSpan {
  return { length: count, seconds: clamp(count / BRICKS_PER_SECOND, 1, 20) };
}

/** At a whole step, bricks move one at a time. In play several do, or each would be gone unseen. */
export function momentAt(stack: Stack, time: number, playing = !Number.isInteger(time)): Moment {
  const perSecond = stack.count / timelineOf(stack).seconds;
  return { stack, time, inFlight: playing ? Math.max(1, perSecond * SECONDS_IN_FLIGHT) : 1 };
}

/**
 * The lowest z of the brick that is `rank` in settling order. A brick is always at least as far
 * along its way as any that comes later, so none passes through another.
 */
export function heightAt({ stack, time, inFlight, collapse }: Moment, rank: number): number {
  const brick = stack.dropOrder[rank];
  const end = stack.settledZ[brick];
  if (collapse) return end + (collapse.fromZ[brick] - end) * (1 - collapse.moved);
  if (rank + 1 <= time) return end;
  const left = 1 - progress(time, Math.max(0, rank + 1 - inFlight), rank + 1);
  return end + (stack.minZ[brick] - end) * left * left;
}

/** Bricks that follow each other in settling order lie at similar heights, so they are found in runs. */
export const RUN_LENGTH = 32;

const runBounds = memoEach(({ count, dropOrder, minZ, maxZ, settledZ }: Stack) => {
  const runs = Math.ceil(count / RUN_LENGTH);
  const [settledLow, settledHigh, startHigh] = [2 ** 31 - 1, 0, 0].map((initial) =>
    new Int32Array(runs).fill(initial),
  );
  // Going by brick reads each large array in order, which is several times faster.
  const runOf = new Int32Array(count);
  for (let rank = 0; rank < count; rank++) runOf[dropOrder[rank]] = rank / RUN_LENGTH;
  for (let brick = 0; brick < count; brick++) {
    const run = runOf[brick];
    settledLow[run] = Math.min(settledLow[run], settledZ[brick]);
    settledHigh[run] = Math.max(settledHigh[run], settledZ[brick] + maxZ[brick] - minZ[brick]);
    startHigh[run] = Math.max(startHigh[run], maxZ[brick]);
  }
  return { settledLow, settledHigh, startHigh };
});

/** The first rank of each run that may have a cube between two levels. */
export function runsBetween(moment: Moment, low: number, high: number): number[] {
  const { stack, time, inFlight, collapse } = moment;
  const { settledLow, settledHigh, startHigh } = runBounds(stack);
  const from = low - (collapse?.farthestFall ?? 0);
  const to = high + (collapse?.farthestRise ?? 0);
  const firstRanks: number[] = [];
  for (let run = 0, rank = 0; rank < stack.count; run++, rank += RUN_LENGTH) {
    if (settledLow[run] > to) continue;
    const landed = rank + RUN_LENGTH <= time || time >= stack.count;
    if ((landed ? settledHigh : startHigh)[run] < from) continue;
    const waiting = rank + 1 - inFlight >= time;
    if (!waiting || stack.minZ[stack.dropOrder[rank]] <= to) firstRanks.push(rank);
  }
  return firstRanks;
}

/** About where bricks are landing at a time: a mean over its neighbours, so that it rises smoothly. */
export function landingHeight({ count, dropOrder, settledZ }: Stack, time: number): number {
  const reach = clamp(count / 30, 1, 400);
  let [sum, weights] = [0, 0];
  for (
    let rank = Math.max(0, Math.ceil(time - reach - 1));
    rank < Math.min(count, time + reach);
    rank++
  ) {
    const weight = reach + 1 - Math.abs(rank + 0.5 - time);
    sum += weight * settledZ[dropOrder[rank]];
    weights += weight;
  }
  return weights ? sum / weights : 0;
}
