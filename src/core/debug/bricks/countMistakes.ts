// Mistakes in counting, on a pile that has settled right.
import { rollup, sort } from 'd3-array';
import type { Mistake } from '../mistake.ts';
import { allAbove, bySingleWave, cachingCounts, judgingOnce, sweepingUp } from './chains.ts';
import { chainReaction, isSafe, type Count, type Landed, type Pile } from './model.ts';
import type { BrickWay } from './program.ts';

type Counter = (pile: Pile) => Count;

const hasOneSupporter = ({ supporters }: Landed): boolean => supporters.length === 1;

const bySoleSupporters: Counter = (pile) => chainReaction(pile, hasOneSupporter);

const withItself: Counter = (pile) => {
  const count = chainReaction(pile);
  return (brick) => count(brick) + 1;
};

const distinctOnly: Counter = (pile) => {
  const count = chainReaction(pile);
  const firstWithCount = rollup(pile, ([first]) => first, count);
  return (brick) => (firstWithCount.get(count(brick)) === brick ? count(brick) : 0);
};

/** A count made for every brick, or only for those that part 1 found unsafe. */
function forAllOrUnsafe(counter: Counter): BrickWay[] {
  const unsafeOnly: Counter = (pile) => {
    const count = counter(pile);
    return (brick) => (isSafe(brick) ? 0 : count(brick));
  };
  return [
    { how: 'for every brick', part2: counter },
    { how: 'for unsafe bricks only', part2: unsafeOnly },
  ];
}

const PILE_ORDERS: Record<string, (pile: Pile) => Pile> = {
  'drop order': (pile) => pile,
  'settled order, ties in drop order': (pile) => sort(pile, ({ bottom }) => bottom),
  'settled order, ties in file order': (pile) =>
    pile.toSorted((a, b) => a.bottom - b.bottom || a.index - b.index),
};

export const COUNT_MISTAKES: Mistake<BrickWay>[] = [
  {
    id: 'safe-if-any',
    title: 'A brick is called safe if any brick on it has another supporter',
    explanation: 'One well-held brick on top is enough, although another on top would fall.',
    fix: 'A brick is safe only if every brick on it has another supporter.',
    ways: [
      {
        part1:
          () =>
          ({ carried }) =>
            carried.length === 0 || carried.some(({ supporters }) => supporters.length > 1),
      },
    ],
  },
  {
    id: 'unsafe-counted',
    title: 'The unsafe bricks are counted',
    explanation: 'The number is that of the bricks that cannot be removed.',
    fix: 'Subtract it from the number of bricks.',
    ways: [{ part1: () => (brick) => !isSafe(brick) }],
  },
  {
    id: 'chain-counts-all-above',
    title: 'Everything above the removed brick is counted',
    explanation:
      'A brick is counted as soon as one supporter falls, though another still holds it.',
    fix: 'Let a brick fall only when all its supporters have fallen.',
    ways: forAllOrUnsafe(allAbove),
  },
  {
    id: 'chain-of-sole-supporters',
    title: 'Only bricks with a single supporter fall',
    explanation:
      'A brick on two supporters falls when both do. Adding up the counts of the bricks on top misses it too.',
    fix: 'Keep a set of fallen bricks for each removal, and test all supporters against it.',
    ways: [{ part2: bySoleSupporters }],
  },
  {
    id: 'direct-supports-summed',
    title: 'Only the bricks directly on top are counted',
    explanation:
      'The chain reaction stops after one level, though each fallen brick can bring down more.',
    fix: 'Whenever a brick falls, look at the bricks on top of that one too.',
    ways: [
      {
        how: 'counting all that rest on it',
        part2:
          () =>
          ({ carried }) =>
            carried.length,
      },
      {
        how: 'counting those that rest on it alone',
        part2:
          () =>
          ({ carried }) =>
            carried.filter(hasOneSupporter).length,
      },
    ],
  },
  {
    id: 'falls-cached-across-removals',
    title: 'What falls with a brick is remembered from one removal to the next',
    explanation:
      'What falls with a brick depends on what else has fallen, so a count cached for one removal is wrong for another.',
    fix: 'Drop the cache, or clear it for each removed brick.',
    ways: [
      { how: 'removing from the top down', part2: bySoleSupporters, isTwin: true },
      { how: 'removing from the bottom up', part2: cachingCounts },
      {
        how: 'removing in file order',
        part2: (pile) => cachingCounts(sort(pile, ({ index }) => index)),
      },
    ],
  },
  {
    id: 'chain-counts-itself',
    title: 'The removed brick is counted as falling',
    explanation:
      'The set of fallen bricks starts with the removed one, and its size is used as is.',
    fix: 'Count only the other bricks: subtract one for each removal.',
    ways: forAllOrUnsafe(withItself),
  },
  {
    id: 'chain-by-single-wave',
    title: 'Only the last wave of fallen bricks is remembered',
    explanation: 'A brick stays up if its supporters fall at different depths of the chain.',
    fix: 'Test supporters against everything that has fallen so far.',
    ways: [{ part2: () => bySingleWave }],
  },
  {
    id: 'brick-judged-once',
    title: 'Each brick is judged only once',
    explanation:
      'The search marks a brick as visited while one of its supporters has yet to fall, and never comes back to it.',
    fix: 'Look at a brick again whenever a supporter falls, or go through the bricks by height.',
    ways: [false, true].flatMap((depthFirst) =>
      [false, true].flatMap((fileOrder) =>
        [false, true].map((onSight): BrickWay => ({
          how: `${depthFirst ? 'depth' : 'breadth'} first, in ${fileOrder ? 'file' : 'drop'} order`,
          part2: (pile) => judgingOnce(pile, { depthFirst, fileOrder, onSight }),
          // This search always comes to a brick before its second supporter has fallen.
          isTwin: depthFirst && !onSight,
        })),
      ),
    ),
  },
  {
    id: 'ground-bricks-fall',
    title: 'Bricks on the ground fall too',
    explanation:
      'A brick on the ground has no supporters, so "all supporters have fallen" is true.',
    fix: 'Skip bricks at z = 1, or give them the ground as a supporter.',
    ways: [
      { how: 'all of them', part2: (pile) => () => pile.length - 1 },
      ...Object.entries(PILE_ORDERS).map(([name, order]): BrickWay => ({
        how: `those later in ${name}`,
        part2: (pile) => sweepingUp(pile, order(pile)),
      })),
    ],
  },
  {
    id: 'equal-counts-collapse',
    title: 'Equal fall counts are added only once',
    explanation: 'The counts are collected in a set, which keeps one of each, and then summed.',
    fix: 'Sum a list. Mapping over a set gives a set in some languages, so convert it first.',
    ways: [{ part2: distinctOnly }],
  },
  {
    id: 'brick-count-printed',
    title: 'The number of bricks is printed',
    explanation: 'The program prints how many fall counts there are, not their sum.',
    fix: 'Add the counts up.',
    ways: [{ part2: () => () => 1 }],
  },
];
