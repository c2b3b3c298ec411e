import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from 0 up to, not including, `bound`. */
export type Draw = (bound: number) => number;

export function seededDraw(seed: number): Draw {
  const random = xoroshiro128plus(seed);
  // The first numbers of neighbouring seeds are alike.
  random.jump();
  return (bound) => uniformInt(random, 0, bound - 1);
}
