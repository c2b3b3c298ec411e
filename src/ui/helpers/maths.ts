export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** How far `value` has come from `start` to `end`, between 0 and 1. */
export function progress(value: number, start: number, end: number): number {
  return start === end ? 1 : clamp((value - start) / (end - start), 0, 1);
}

/** The value that is `share` of the way from `start` to `end`. */
export function between(start: number, end: number, share: number): number {
  return start + (end - start) * share;
}

/** Eases a share from 0 to 1, so that it starts and ends gently. */
export function smooth(share: number): number {
  return share * share * (3 - 2 * share);
}
