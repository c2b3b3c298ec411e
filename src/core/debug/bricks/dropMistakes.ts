// Mistakes in reading the bricks, dropping them and finding their supporters.
import { greatest, group } from 'd3-array';
import type { Mistake } from '../mistake.ts';
import { high, isReversed, low, reach, X, Y, Z, type BrickEnds, type Cube } from './brick.ts';
import { groundColumnsOf, type Landed, type Pile } from './model.ts';
import type { BrickWay } from './program.ts';

function withoutLastColumn(brick: BrickEnds): number[] {
  const columns = groundColumnsOf(brick);
  return columns.length > 1 ? columns.slice(0, -1) : columns;
}

function coversEndOf(brick: BrickEnds, other: BrickEnds): boolean {
  const covers = (end: Cube): boolean =>
    [X, Y].every((axis) => low(brick, axis) <= end[axis] && end[axis] <= high(brick, axis));
  return other.some(covers);
}

/** Looks on through the pile for what rests on a brick, and stops at the first that is too high. */
function stoppingEarly(pile: Pile): (brick: Landed) => Landed[] {
  return (brick) =>
    brick.supporters.filter((below) => {
      let next = below.turn + 1;
      while (pile[next] !== brick && pile[next].bottom <= below.top + 1) next++;
      return pile[next] === brick;
    });
}

/** Finds the bricks whose true top is just below, whatever the drop took their height to be. */
function byTrueTops(pile: Pile): (brick: Landed) => Landed[] {
  const tops = pile.flatMap((landed) =>
    groundColumnsOf(landed.brick).map((column) => ({ column, landed })),
  );
  const topAt = group(
    tops,
    ({ landed }) => landed.bottom + reach(landed.brick, Z),
    ({ column }) => column,
  );
  return ({ brick, bottom }) => {
    const touching = groundColumnsOf(brick).flatMap(
      (column) => topAt.get(bottom - 1)?.get(column) ?? [],
    );
    return [...new Set(touching.map(({ landed }) => landed))];
  };
}

export const DROP_MISTAKES: Mistake<BrickWay>[] = [
  {
    id: 'not-sorted',
    title: 'Bricks are dropped in file order',
    explanation:
      'A high brick that comes early in the file lands before the bricks beneath it. The example is already in order of height; real inputs are not.',
    fix: 'Sort the bricks by their lowest z before dropping them.',
    ways: [{ drop: { sortKey: () => 0 } }],
  },
  {
    id: 'z-sorted-as-text',
    title: 'Heights are sorted as text',
    explanation: 'As text, "10" comes before "9", so some bricks land before those beneath them.',
    fix: 'Turn z into a number before sorting. JavaScript’s sort() needs a comparator for that.',
    ways: [{ drop: { sortKey: (brick) => String(low(brick, Z)) } }],
  },
  {
    id: 'order-changes-after-settling',
    title: 'The first sort is trusted after the bricks have fallen',
    explanation:
      'Bricks fall by different amounts, so one that comes later in the sorted list can end up lower.',
    fix: 'Sort again after settling, or look at every brick without stopping early.',
    ways: [
      {
        how: 'landing on the last brick dropped beneath, not on the highest',
        drop: {
          stoppers: (met) => {
            const last = greatest(met, ({ turn }) => turn);
            return met.filter(({ top }) => top === last?.top);
          },
        },
      },
      {
        how: 'ending the search for bricks on top at the first too high',
        supporters: stoppingEarly,
      },
      {
        how: 'taking the last brick for the top of the pile',
        supporters:
          (pile) =>
          ({ bottom, supporters }) =>
            bottom <= pile.at(-1)!.top ? supporters : [],
      },
    ],
  },
  {
    id: 'range-end-excluded',
    title: 'The last cube of a brick is lost',
    explanation: 'Both ends are cubes of the brick, but a half-open range stops before the second.',
    fix: 'Loop up to and including the far end: range(a, b + 1), a..=b or <=.',
    ways: [
      { how: 'along x and y', drop: { columns: withoutLastColumn } },
      {
        how: 'along each brick’s length',
        drop: { columns: withoutLastColumn, rise: (brick) => Math.max(0, reach(brick, Z) - 1) },
      },
      { how: 'on every axis, which leaves no cubes at all', drop: { columns: () => [] } },
    ],
  },
  {
    id: 'ground-at-zero',
    title: 'Bricks sink into the ground',
    explanation: 'Falling bricks go down to z = 0, while those that start at z = 1 stay there.',
    fix: 'The ground is z = 0, so stop every brick at z = 1.',
    ways: [{ drop: { floor: (brick) => (low(brick, Z) === 1 ? 1 : 0) } }],
  },
  {
    id: 'vertical-height-lost',
    title: 'An upright brick is one cube tall after landing',
    explanation: 'Both of its ends get the landing height, so the next brick lands too low.',
    fix: 'Store the top: the landing height plus the difference between the brick’s two z.',
    ways: [{ drop: { rise: () => 0 } }],
  },
  {
    id: 'height-map-takes-bottom',
    title: 'The height map stores an upright brick’s bottom',
    explanation:
      'The brick keeps its height, but the next one sinks into it and is then found to rest on nothing.',
    fix: 'Store the z of the brick’s highest cube in the height map.',
    ways: [{ drop: { rise: () => 0 }, supporters: byTrueTops }],
  },
  {
    id: 'crossing-missed',
    title: 'Bricks that cross in the middle miss each other',
    explanation:
      'The overlap test looks only at the ends, and two bricks can cross away from them.',
    fix: 'Bricks overlap when a.min ≤ b.max and b.min ≤ a.max, for both x and y.',
    ways: [{ drop: { notices: (a, b) => coversEndOf(a, b) || coversEndOf(b, a) } }],
  },
  {
    id: 'supporter-counted-per-cube',
    title: 'A supporter is counted once for each touching cube',
    explanation: 'A brick that lies along one other brick seems to have several supporters.',
    fix: 'Collect the supporters in a set, not a list.',
    ways: [{ drop: { supporters: (stoppers) => stoppers } }],
  },
  {
    id: 'vertical-supports-itself',
    title: 'An upright brick supports itself',
    explanation: 'Looking under every cube of an upright brick finds the brick’s own lower cubes.',
    fix: 'Look only under the lowest level, or leave the brick out of its own supporters.',
    ways: [
      {
        drop: {
          supporters: (stoppers, self) => [
            ...new Set(self.top > self.bottom ? [...stoppers, self] : stoppers),
          ],
        },
      },
    ],
  },
  {
    id: 'ends-reversed',
    title: 'The low end is expected first',
    explanation:
      'A loop from the first end up to the second is empty when they come high end first.',
    fix: 'Take the minimum and maximum of each coordinate when reading a brick.',
    ways: [{ drop: { columns: (brick) => (isReversed(brick) ? [] : groundColumnsOf(brick)) } }],
  },
  {
    id: 'wide-footprint',
    title: 'x and y are taken to be single digits',
    explanation: 'The parser or height map is built for 10×10, so separate columns get mixed up.',
    fix: 'Parse whole numbers, and size the height map from the largest x and y.',
    ways: Object.entries({
      'keeping only the last digit': (x: number, y: number) => (x % 10) * 10 + (y % 10),
      'indexing by 10x + y': (x: number, y: number) => x * 10 + y,
      'indexing by 10y + x': (x: number, y: number) => y * 10 + x,
    }).map(([how, name]) => ({ how, drop: { columns: (brick) => groundColumnsOf(brick, name) } })),
  },
];
