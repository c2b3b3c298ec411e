import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entryAt, entryCount, PART_1_ENTRY } from '../../../src/core/beams/entries.ts';
import { parseGrid } from '../../../src/core/beams/parse.ts';
import { HEADINGS } from '../../../src/core/beams/rules.ts';
import { shortestPath, traceBeam, UNREACHED } from '../../../src/core/beams/trace.ts';
import { gridTexts } from './arbitraries.ts';
import { nextBeams, referenceTrace } from './reference.ts';

const traces = fc.tuple(gridTexts(10), fc.nat()).map(([text, choice]) => {
  const grid = parseGrid(text);
  const entry = entryAt(grid, choice % entryCount(grid));
  const rows = text.trimEnd().split('\n');
  const tileOf = ({ row, column }) => row * grid.width + column;
  const beamOf = (beam) => tileOf(beam) * 4 + HEADINGS.indexOf(beam.heading);
  return {
    grid,
    rows,
    tileOf,
    beamOf,
    trace: traceBeam(grid, entry),
    expected: referenceTrace(rows, entry),
  };
});

test('a trace reaches each beam and tile at the same step as the reference', () => {
  fc.assert(
    fc.property(traces, ({ grid, tileOf, beamOf, trace, expected }) => {
      const beamSteps = Array(grid.tiles.length * 4).fill(UNREACHED);
      const tileSteps = Array(grid.tiles.length).fill(UNREACHED);
      const tileHeadings = Array(grid.tiles.length).fill(0);
      for (const beam of expected.toReversed()) {
        beamSteps[beamOf(beam)] = tileSteps[tileOf(beam)] = beam.step;
        tileHeadings[tileOf(beam)] |= 1 << HEADINGS.indexOf(beam.heading);
      }
      const litBy = (step) =>
        tileSteps.filter((first) => first !== UNREACHED && first <= step).length;
      expect([...trace.beamSteps]).toEqual(beamSteps);
      expect([...trace.tileSteps]).toEqual(tileSteps);
      expect([...trace.tileHeadings]).toEqual(tileHeadings);
      expect(trace.stepCount).toBe(expected.at(-1).step + 1);
      expect([...trace.stepEnergized]).toEqual(
        Array.from({ length: trace.stepCount }, (_, step) => litBy(step)),
      );
      expect(trace.energized).toBe(litBy(Infinity));
    }),
    { numRuns: 300 },
  );
});

test('every way onward leaves the grid, repeats itself or is new', () => {
  fc.assert(
    fc.property(traces, ({ rows, beamOf, trace, expected }) => {
      const ways = expected.flatMap((beam) =>
        nextBeams(rows, beam).map((next) => ({
          mark: `${beamOf({ ...beam, heading: next.heading })} at ${beam.step}`,
          leaves: rows[next.row]?.[next.column] === undefined,
        })),
      );
      const marksOf = (leaves) =>
        ways.filter((way) => way.leaves === leaves).map((way) => way.mark);
      const list = ({ beams, steps }) =>
        [...beams].map((beam, index) => `${beam} at ${steps[index]}`);
      expect(list(trace.exits).toSorted()).toEqual(marksOf(true).toSorted());
      expect(marksOf(false)).toEqual(expect.arrayContaining(list(trace.repeats)));
      expect(trace.repeats.beams).toHaveLength(marksOf(false).length - (expected.length - 1));
    }),
  );
});

test('the shortest path follows the rules from the entry to the tile', () => {
  fc.assert(
    fc.property(traces, fc.nat(), ({ grid, rows, tileOf, beamOf, trace, expected }, choice) => {
      const tile = tileOf(expected[choice % expected.length]);
      const path = [...shortestPath(grid, trace, tile)];
      expect(path).toHaveLength(trace.tileSteps[tile] + 1);
      expect(path.at(-1) >> 2).toBe(tile);
      let choices = [trace.entry];
      for (const beam of path) {
        expect(choices.map(beamOf)).toContain(beam);
        choices = nextBeams(
          rows,
          choices.find((next) => beamOf(next) === beam),
        );
      }
    }),
  );
});

test('a dark tile has no path', () => {
  const grid = parseGrid('..\n..');
  expect(shortestPath(grid, traceBeam(grid, PART_1_ENTRY), 3)).toHaveLength(0);
});

test('steps beyond 16 bits are kept exactly', () => {
  const trace = traceBeam(parseGrid('.'.repeat(70_000)), PART_1_ENTRY);
  expect(trace.tileSteps.at(-1)).toBe(69_999);
});
