import { expect, test } from 'vitest';
import { hasNumbers, oversize, worldOf } from '../../../src/days/beams/draw/world.ts';

const frame = { width: 720, height: 620 };
const realSize = { width: 110, height: 110 };

test('a real grid has numbers in a composed picture, unless the axes are off', () => {
  const isNumbered = (view, without) =>
    hasNumbers(view, worldOf(realSize, without).fitScale(view), without);
  expect(isNumbered({ ...frame, alwaysNumbered: true }, [])).toBe(true);
  expect(isNumbered({ ...frame, alwaysNumbered: true }, ['axes'])).toBe(false);
  expect(isNumbered(frame, undefined)).toBe(false);
});

test('a tiny grid is enlarged to fill an exported frame', () => {
  const tiny = { width: 3, height: 3 };
  const by = oversize(tiny, frame);
  const unit = worldOf(tiny).fitScale({ width: frame.width / by, height: frame.height / by });
  expect((3 * unit * by) / frame.height).toBeGreaterThan(0.7);
  expect(oversize(realSize, frame)).toBe(1);
});
