import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entryAt, entryCount, entryIndex } from '../../../src/core/beams/entries.ts';
import { generateGrid } from '../../../src/core/beams/generate.ts';
import { parseGrid } from '../../../src/core/beams/parse.ts';
import { beamBefore, traceBeam } from '../../../src/core/beams/trace.ts';
import { startAnalysis } from '../../../src/core/analyse.ts';
import { byStep, isLit } from '../../../src/days/beams/draw/colouring.ts';
import { beamPoint, plotOf } from '../../../src/days/beams/draw/plot.ts';
import { raysOf } from '../../../src/days/beams/draw/rays.ts';
import { spreadCamera } from '../../../src/days/beams/draw/spreadCamera.ts';
import { sweepAt } from '../../../src/days/beams/draw/sweep.ts';
import { wayIn } from '../../../src/days/beams/draw/wayIn.ts';
import { BOLD, FAINT, weighBeams } from '../../../src/core/beams/weights.ts';
import { gridTexts } from '../../core/beams/arbitraries.ts';

const FRAME = { width: 800, height: 600, scale: 1, palette: { scheme: 'dark' } };

const tracedGrids = fc.tuple(gridTexts(9), fc.nat()).map(([text, choice]) => {
  const grid = parseGrid(text);
  const entry = choice % entryCount(grid);
  return { grid, entry, trace: traceBeam(grid, entryAt(grid, entry)) };
});

function realSize() {
  const text = generateGrid({ width: 110, height: 110, seed: 8 });
  const grid = parseGrid(text);
  return { grid, trace: traceBeam(grid, entryAt(grid, grid.width)) };
}

test('a ray runs into a tile exactly when its beam is lit', () => {
  fc.assert(
    fc.property(tracedGrids, fc.nat(30), ({ grid, trace }, time) => {
      const plot = plotOf(null, FRAME, grid);
      const ends = raysOf(plot, byStep(grid, trace), time).flatMap((rays) => rays.ends);
      const isDrawn = (beam) => {
        const [back, ahead] = [-0.3, -0.2].map((along) => beamPoint(plot, beam, along));
        const inOrder = (...places) =>
          [1, -1].some((sign) => places.every((at, i) => !i || sign * (at - places[i - 1]) >= 0));
        return ends.some(
          (_, at) =>
            at % 4 === 0 &&
            inOrder(ends[at], back.x, ahead.x, ends[at + 2]) &&
            inOrder(ends[at + 1], back.y, ahead.y, ends[at + 3]),
        );
      };
      const beams = [...trace.beamSteps.keys()];
      expect(beams.filter(isDrawn)).toEqual(beams.filter((at) => isLit(trace.beamSteps[at], time)));
    }),
    { numRuns: 40 },
  );
});

test('a way in is the start of the trace, for as long as that is a single beam', () => {
  fc.assert(
    fc.property(tracedGrids, ({ grid, entry, trace }) => {
      const way = wayIn(grid, entry);
      const early = [...trace.beamSteps.keys()].filter((at) =>
        isLit(trace.beamSteps[at], way.length - 1),
      );
      expect(way).toEqual(early.toSorted((a, b) => trace.beamSteps[a] - trace.beamSteps[b]));
      const endsOnSplitter = grid.tiles[way.at(-1) >> 2] >= 3;
      expect(endsOnSplitter || way.length === trace.stepCount).toBe(true);
    }),
  );
});

test('beams grow no bolder on their way, and on a real grid few are bold', () => {
  const { grid, trace } = realSize();
  const { weightOfBeam } = weighBeams(grid, trace);
  const lit = [...trace.beamSteps.keys()].filter((beam) => trace.beamSteps[beam] > 0);
  const bolder = lit.filter(
    (beam) => weightOfBeam[beam] > weightOfBeam[beamBefore(grid, trace, beam)],
  );
  expect(bolder).toEqual([]);
  const shareOf = (weight) =>
    lit.filter((beam) => weightOfBeam[beam] === weight).length / lit.length;
  expect(shareOf(BOLD)).toBeGreaterThan(0.01);
  expect(shareOf(BOLD)).toBeLessThan(0.15);
  expect(shareOf(FAINT)).toBeGreaterThan(0.2);
});

test('the sweep goes once round the edge, and rests on the best entry even among ties', () => {
  fc.assert(
    fc.property(gridTexts(7), (text) => {
      const result = startAnalysis(text).finish();
      const { grid, entryScores } = result;
      const moments = Array.from(entryScores, (_, time) => sweepAt(result, time));
      expect(new Set(moments.map(({ entry }) => entry)).size).toBe(entryScores.length);
      let most = 0;
      moments.forEach(({ entry, best }, time) => {
        most = Math.max(most, entryScores[entry]);
        expect(entryScores[best]).toBe(most);
        const [here, next] = [entry, moments[(time + 1) % moments.length].entry].map((each) =>
          entryAt(grid, each),
        );
        expect(Math.abs(here.row - next.row) + Math.abs(here.column - next.column)).toBeLessThan(2);
      });
      expect(sweepAt(result, null).entry).toBe(entryIndex(grid, result.best));
    }),
  );
});

test('the clip’s camera draws back from the entry to the whole grid, and never closes in', () => {
  const { grid, trace } = realSize();
  const cameraAt = spreadCamera(grid, trace);
  const cameras = Array.from({ length: trace.stepCount }, (_, time) => cameraAt(time, FRAME));
  expect(cameras[0].zoom).toBeGreaterThan(6);
  // The entry's corner is in view, near the frame's own, so that the grid fills the frame.
  const { left, top } = plotOf(null, FRAME, grid, cameras[0]);
  expect([left, top]).toEqual([64, 64]);
  expect(cameras.at(-1)).toEqual({ x: 55, y: 55, zoom: 1 });
  expect(cameras.filter(({ zoom }, at) => zoom > (cameras[at - 1]?.zoom ?? 99) + 1e-9)).toEqual([]);
});
