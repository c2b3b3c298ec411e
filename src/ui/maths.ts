export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** How far `value` has come from `start` to `end`, between 0 and 1. */
export function progress(value: number, start: number, end: number): number {
  return start === end ? 1 : clamp((value - start) / (end - start), 0, 1);
}
