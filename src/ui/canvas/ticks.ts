import { ticks } from 'd3-array';

/** Round whole numbers from `first` to `last` for a ruler, at least `leastStep` apart. */
export function wholeTicks(first: number, last: number, leastStep: number): number[] {
  if (last <= first) return first === last && Number.isInteger(first) ? [first] : [];
  // d3 takes the nearest of 1, 2, 5, 10…, which can be 1.6 times smaller than what is asked for.
  return ticks(first, last, (last - first) / (leastStep > 1 ? 1.6 * leastStep : 1)).filter(
    Number.isInteger,
  );
}
