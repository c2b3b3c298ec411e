import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LARGEST_LOOP, OTHER_LOOP } from '../../../src/core/beams/analysis.ts';
import { entryAt } from '../../../src/core/beams/entries.ts';
import { generateGrid } from '../../../src/core/beams/generate.ts';
import { formatGrid } from '../../../src/core/beams/grid.ts';
import { analyseGrid, solveGrid } from '../../../src/core/beams/solve.ts';
import { traceBeam } from '../../../src/core/beams/trace.ts';
import { gridTexts } from './arbitraries.ts';
import { referenceGrid, referenceLoops } from './reference.ts';
import { GRID_SHAPES } from './shapes.ts';

function expectReferenceResults(text) {
  const { scores, tileEntryCounts, ...answers } = referenceGrid(text);
  expect(solveGrid(text)).toEqual({ day: 16, ...answers });
  const analysis = analyseGrid(text);
  expect(analysis).toMatchObject(answers);
  expect([...analysis.entryScores]).toEqual(scores);
  expect([...analysis.tileEntryCounts]).toEqual(tileEntryCounts);
  expect(formatGrid(analysis.grid)).toBe(text);
}

test('answers, scores and entry counts match the reference, from sparse grids to dense', () => {
  fc.assert(fc.property(gridTexts(12), expectReferenceResults), { numRuns: 600 });
});

test.each(Object.keys(GRID_SHAPES))('an awkward grid matches the reference: %s', (shape) => {
  expectReferenceResults(GRID_SHAPES[shape](400));
});

test.each(Object.keys(GRID_SHAPES))('a large awkward grid agrees with the trace: %s', (shape) => {
  const text = GRID_SHAPES[shape](60_000);
  const { grid, entryScores, day, part1, part2, best } = analyseGrid(text);
  expect(solveGrid(text)).toEqual({ day, part1, part2, best });
  expect(traceBeam(grid, best).energized).toBe(part2);
  for (let entry = 0; entry < entryScores.length; entry += Math.ceil(entryScores.length / 7)) {
    expect(entryScores[entry]).toBe(traceBeam(grid, entryAt(grid, entry)).energized);
  }
});

test('skipping hopeless entries never changes the answers for a look-alike', () => {
  const side = fc.integer({ min: 20, max: 140 });
  fc.assert(
    fc.property(fc.record({ width: side, height: side, seed: fc.nat() }), (options) => {
      const text = generateGrid(options);
      const { day, part1, part2, best } = analyseGrid(text);
      expect(solveGrid(text)).toEqual({ day, part1, part2, best });
    }),
    { numRuns: 300 },
  );
});

test('loops are the sets of beams that all lead into each other', () => {
  fc.assert(
    fc.property(gridTexts(7), (text) => {
      const { tileLoops } = analyseGrid(text);
      const loops = referenceLoops(text);
      const rivals = loops.filter((loop) => loop.hasSplitter);
      const largest = rivals.filter(({ size }) => rivals.every((other) => other.size <= size));
      // Any of several equally large loops may win. A ring is the same loop both ways round.
      const pictures = (largest.length > 0 ? largest : [undefined]).map((winner) => {
        const picture = new Uint8Array(tileLoops.length);
        for (const { tiles } of loops) {
          const wins =
            tiles.size === winner?.tiles.size && [...tiles].every((tile) => winner.tiles.has(tile));
          for (const tile of tiles) picture[tile] |= wins ? LARGEST_LOOP : OTHER_LOOP;
        }
        return picture;
      });
      expect(pictures).toContainEqual(tileLoops);
    }),
    { numRuns: 400 },
  );
});

test('a later call leaves an earlier result alone', () => {
  const analysis = analyseGrid(generateGrid({ width: 30, height: 30, seed: 1 }));
  const copy = structuredClone(analysis);
  analyseGrid(generateGrid({ width: 40, height: 20, seed: 2 }));
  expect(analysis).toEqual(copy);
});
