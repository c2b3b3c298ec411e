import { progress, smooth } from '../../../ui/helpers/maths.ts';

/** A fall of hundreds of levels would cross a close-up in one frame. Only these last ones are free. */
const FREE_LEVELS = 12;
/** In shares of the flight. */
const [APPROACH_ENDS, FALL_STARTS, TOUCH_DOWN] = [0.5, 0.1, 0.82];
/** In levels. */
export const HOP = 0.14;

/**
 * How far above its resting place a brick is, `share` of the way through a fall of `distance`. It
 * speeds up until it strikes, and settles with a hop.
 */
export function heightLeft(distance: number, share: number): number {
  if (share >= TOUCH_DOWN) {
    const hopped = progress(share, TOUCH_DOWN, 1);
    return Math.min(distance, 1) * HOP * 4 * hopped * (1 - hopped);
  }
  const free = Math.min(distance, FREE_LEVELS);
  const approached = smooth(progress(share, 0, APPROACH_ENDS));
  const fallen = progress(share, FALL_STARTS, TOUCH_DOWN) ** 2;
  return (distance - free) * (1 - approached) + free * (1 - fallen);
}
