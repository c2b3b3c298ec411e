import { expect, test } from 'vitest';
import { reduceColours } from '../../src/export/gifPalette.ts';

function largestError(colours) {
  const pixels = new Uint32Array(Uint8Array.from(colours.flatMap((rgb) => [...rgb, 255])).buffer);
  const { palette, indexes } = reduceColours(pixels, 255);
  expect(palette.length).toBeLessThanOrEqual(255);
  const errors = colours.flatMap((rgb, at) =>
    rgb.map((level, channel) => Math.abs(level - palette[indexes[at]][channel])),
  );
  return Math.max(0, ...errors);
}

test('a dark glow keeps steps too fine to show as rings', () => {
  const glow = Array.from({ length: 46 }, (_, step) => [
    10 + (step >> 2),
    12 + (step >> 2),
    18 + step,
  ]);
  expect(largestError(glow)).toBeLessThanOrEqual(2);
});

test('pale paper does too', () => {
  const haze = Array.from({ length: 20 }, (_, step) => [246 - step, 244 - step, 239 - (step >> 1)]);
  expect(largestError(haze)).toBeLessThanOrEqual(2);
});

test('a swatch keeps its colour in a large picture', () => {
  const pixels = new Uint32Array(600_000).fill(0xff_30_a0_e0).fill(0xff_30_54_dd, 1, 120);
  const { palette, indexes } = reduceColours(pixels, 255);
  expect(palette[indexes[60]]).toEqual([0xdd, 0x54, 0x30]);
});

test('colours of every brightness share one palette, and no pixels need none', () => {
  const levels = [0, 20, 63, 64, 100, 127, 128, 190, 255];
  const cube = levels.flatMap((r) => levels.flatMap((g) => levels.map((b) => [r, g, b])));
  expect(largestError(cube)).toBeLessThan(48);
  expect(largestError([])).toBe(0);
});
