import fc from 'fast-check';
import { expect, test } from 'vitest';
import { surfaceOf } from '../../src/export/composer/choices.ts';
import { exposuresOf, filmOf } from '../../src/export/film.ts';
import { layOut } from '../../src/export/layout.ts';

function progressOf(seconds, seamless) {
  const clip = { seamless, shotAt: (progress) => ({ progress }) };
  const film = filmOf({}, clip, seconds);
  return exposuresOf(film, 30).flatMap(({ second, count }) =>
    Array(count).fill(film.shotAt(second).progress),
  );
}

test('a film has the chosen length, runs from start to end, and holds the end', () => {
  fc.assert(
    fc.property(fc.integer({ min: 10, max: 300 }), (tenths) => {
      const progress = progressOf(tenths / 10, false);
      expect(progress).toHaveLength(3 * tenths);
      expect([progress[0], progress.at(-5)]).toEqual([0, 1]);
    }),
  );
});

test('a seamless film stops one even step short of its start', () => {
  expect(progressOf(2, true)).toEqual(
    Array.from({ length: 60 }, (_, at) => expect.closeTo(at / 60, 9)),
  );
});

test('at any size the captions keep clear of the subject, which gets most of the frame', () => {
  const side = fc.integer({ min: 200, max: 4096 });
  const overlap = (a, b) =>
    Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y);
  fc.assert(
    fc.property(side, side, fc.boolean(), fc.boolean(), (width, height, titles, counter) => {
      const surface = surfaceOf('video', { width, height });
      expect(Math.round(surface.width * surface.scale)).toBe(width + (width % 2));
      const { subject, ...layout } = layOut(surface, {
        aspect: 1,
        titles,
        counter,
        legendHeight: () => 40,
      });
      for (const box of [layout.titles, layout.counter, layout.legend].filter(Boolean))
        expect(overlap(box, subject)).toBeLessThan(1e-9);
      const shorter = Math.min(surface.width, surface.height);
      expect(Math.min(subject.width, subject.height)).toBeGreaterThan(0.7 * shorter);
    }),
  );
});
