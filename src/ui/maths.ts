export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** How far `value` has come from `start` to `end`, between 0 and 1. */
export function progress(value: number, start: number, end: number): number {
  return start === end ? 1 : clamp((value - start) / (end - start), 0, 1);
}

/** The smallest of 1, 2, 5, 10, 20, 50… that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** The multiples of `step` from `first` to `last`. */
export function multiplesOf(step: number, first: number, last: number): number[] {
  const start = Math.ceil(first / step);
  const length = Math.floor(last / step) - start + 1;
  return Array.from({ length }, (_, index) => (start + index) * step);
}
