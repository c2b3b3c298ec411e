import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wholeTicks } from '../../src/ui/canvas/ticks.ts';

test('ticks are whole, in range, and never closer than asked', () => {
  const amount = (max) => fc.double({ min: 0.01, max, noNaN: true });
  fc.assert(
    fc.property(amount(1e6), amount(500), amount(200), (first, gaps, leastGap) => {
      const last = first + gaps * leastGap;
      const ticks = wholeTicks(first, last, leastGap);
      expect(ticks.every((tick) => Number.isInteger(tick) && tick >= first && tick <= last)).toBe(
        true,
      );
      expect(ticks.slice(1).every((tick, at) => tick - ticks[at] >= leastGap)).toBe(true);
    }),
  );
});

test('ticks fall on round numbers', () => {
  expect(wholeTicks(0, 109, 12)).toEqual([0, 20, 40, 60, 80, 100]);
  expect(wholeTicks(0.5, 3.5, 0.1)).toEqual([1, 2, 3]);
  expect(wholeTicks(0, 0, 1)).toEqual([0]);
});
