import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse } from '../../../src/core/analyse.ts';
import { entryAt } from '../../../src/core/beams/entries.ts';
import { formatGrid } from '../../../src/core/beams/grid.ts';
import { HEADINGS } from '../../../src/core/beams/rules.ts';
import { sweepAt } from '../../../src/days/beams/draw/sweep.ts';
import { layoutOf, pulledTaut } from '../../../src/days/beams/lesson/demos/graphLayout.ts';
import {
  CIRCUIT,
  CROSSING,
  MIRRORS,
  REAL_SIZE,
  RING,
} from '../../../src/days/beams/lesson/grids.ts';
import { endlessLight } from '../../../src/days/beams/lesson/models/endless.ts';
import { networkOf, sharesOf } from '../../../src/days/beams/lesson/models/network.ts';
import { recordSearch, todoAt } from '../../../src/days/beams/lesson/models/search.ts';
import { bruteForceOf, workOf } from '../../../src/days/beams/lesson/models/work.ts';
import { gridTexts } from '../../core/beams/arbitraries.ts';
import { nextBeams, referenceGrid, referenceTrace } from '../../core/beams/reference.ts';

const PART_1 = { row: 0, column: 0, heading: 'east' } as const;
const rowsOf = (text: string) => text.trimEnd().split('\n');
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const indexOf = (width: number, { row, column, heading }) =>
  (row * width + column) * 4 + HEADINGS.indexOf(heading);
const marked = (moments: Int32Array) => [...moments.keys()].filter((at) => moments[at] >= 0);

/** Checks the lesson's own circuit and random grids. */
function forGrids(check: (text: string, result) => void) {
  const examples = [[formatGrid(CIRCUIT().grid)]];
  const property = fc.property(gridTexts(8), (text) => check(text, analyse(text)));
  fc.assert(property, { numRuns: 150, examples });
}

test("the stepped search marks the reference's beams in either order, and its list adds up", () => {
  forGrids((text, { grid }) => {
    const beams = referenceTrace(rowsOf(text), PART_1).map((beam) => indexOf(grid.width, beam));
    for (const order of ['depth', 'breadth']) {
      const search = recordSearch(grid, PART_1, order, 'pairs');
      expect(new Set(marked(search.beamMoments))).toEqual(new Set(beams));
      expect(search.moments.at(-1).energized).toBe(new Set(beams.map((beam) => beam >> 2)).size);
      const misTaken = search.moments.filter(({ line, task }, at) => {
        const todo = line === 'take' && todoAt(search, at - 1);
        return todo && task !== todo.at(order === 'depth' ? -1 : 0);
      });
      expect(misTaken).toEqual([]);
      expect(todoAt(search, search.moments.length - 1)).toEqual([]);
    }
  });
});

test('light without memory is where the reference puts it at every step', () => {
  forGrids((text, { grid }) => {
    const rows = rowsOf(text);
    const frontAt = endlessLight(grid, PART_1);
    let front = new Map([[1, PART_1]]);
    for (let step = 0; step < 25; step++) {
      expect(new Set(frontAt(step))).toEqual(new Set(front.keys()));
      const next = [...front.values()].flatMap((beam) => nextBeams(rows, beam));
      const inside = next.filter(({ row, column }) => rows[row]?.[column] !== undefined);
      front = new Map(inside.map((beam) => [indexOf(grid.width, beam), beam]));
    }
  });
});

test("an entry's way in and the shared core add up to its score, and so does the work", () => {
  forGrids((text, result) => {
    const { scores } = referenceGrid(text);
    const network = networkOf(result.grid);
    const shares = scores.map((_, entry) => sharesOf(network, entry));
    expect(shares.map(({ wayIn, core }) => wayIn + core)).toEqual(scores);
    expect(workOf(result)).toEqual({
      apart: sum(scores),
      shared: sum(shares.map(({ wayIn }) => wayIn)) + Math.max(...shares.map(({ core }) => core)),
    });
  });
});

test('the brute-force counter counts what a search from each entry lights', () => {
  forGrids((text, result) => {
    const { lit, different } = bruteForceOf(result);
    const seen = new Set();
    let total = 0;
    for (let place = 0; place < result.entryScores.length; place++) {
      const beams = referenceTrace(
        rowsOf(text),
        entryAt(result.grid, sweepAt(result, place).entry),
      );
      const tiles = new Set(beams.map(({ row, column }) => `${row} ${column}`));
      tiles.forEach((tile) => seen.add(tile));
      expect([lit[place], different[place]]).toEqual([(total += tiles.size), seen.size]);
    }
  });
});

test('a wire runs square to the grid, and turns into its arrow without a jump', () => {
  forGrids((_, { grid }) => {
    const { courses, entryCourses } = layoutOf(networkOf(grid));
    for (const course of [...courses.flat(), ...entryCourses]) {
      const slanted = course.filter(
        ({ x, y }, at) => at > 0 && x !== course[at - 1].x && y !== course[at - 1].y,
      );
      expect(slanted).toEqual([]);
      const [from, to] = [course[0], course.at(-1)];
      const isAmong =
        (points) =>
        ({ x, y }) =>
          points.some((point) => Math.hypot(point.x - x, point.y - y) < 1e-3);
      expect(course.every(isAmong(pulledTaut(course, from, to, 1e-6)))).toBe(true);
      expect(
        pulledTaut(course, from, to, 1).every(isAmong(pulledTaut(course, from, to, 1 - 1e-6))),
      ).toBe(true);
    }
  });
});

test("the lesson's grids show what its words say", () => {
  const beams = referenceTrace(rowsOf(formatGrid(MIRRORS().grid)), PART_1);
  expect(beams.length).toBeGreaterThan(MIRRORS().part1);
  expect(endlessLight(RING().grid, PART_1)(1000)).toHaveLength(2);

  const { tasks, moments } = recordSearch(CROSSING().grid, PART_1, 'depth', 'tiles');
  expect(tasks.filter(({ isLost }) => isLost)).toMatchObject([{ row: 1, column: 3 }]);
  expect(moments.at(-1).energized).toBeLessThan(CROSSING().part1);

  const { members, largest, splitters } = networkOf(REAL_SIZE().grid);
  expect(members[largest].length).toBeGreaterThan(splitters.length / 2);
});
