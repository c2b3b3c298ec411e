import { least, min, range, sort } from 'd3-array';
import type { Brick } from '../../bricks/numbering.ts';
import { fallsWith, listOf, type Stack } from '../../bricks/stack.ts';
import { InputError } from '../../input/InputError.ts';
import { countOf, formatNumber } from '../../words.ts';
import type { LineOf } from '../../puzzle.ts';
import { describeLines } from '../bricks/wording.ts';
import { matchCounts, matchInAnyOrder, type Matching } from './matchCounts.ts';
import type { Comparison } from './output.ts';
import { placeKeyOf, PLACE_NUMBERS, placesAt, readPlaces } from './places.ts';
import { inIdOrder, readList, type Item, type PrintedList } from './printedList.ts';

export function formatFallCounts({ fallCount }: Stack): string {
  return `${fallCount.join('\n')}\n`;
}

export function compareFallCounts(stack: Stack, lineOf: LineOf, output: string): Comparison {
  const list = readList(output, stack.count, 1);
  if (list.items.length !== stack.count) throw miscount(stack, list.items);
  const located = locate(stack, list.items);
  const counts = readCounts(stack, list, located?.columns ?? []);
  const isMisplaced = located?.bricks.includes(undefined);
  const matching =
    located && !isMisplaced
      ? matchToBricks(stack, counts, located)
      : matchCounts(stack, inIdOrder(counts, list.ids), list.ids !== undefined);
  const { how, wrong, theirs } = matching;
  const brick = least(wrong, (each) => stack.settledZ[each]);
  return {
    summary: summarise(stack, counts, matching),
    notices: [
      ...list.notices,
      ...(isMisplaced
        ? ['Some bricks are not in their place: compare the settled bricks too.']
        : []),
      how
        ? `The counts are matched to bricks ${how}.`
        : 'The list does not show which count is whose. Print each brick before its count to check them one by one.',
    ],
    wrong: Int32Array.from(wrong).sort(),
    extra: new Int32Array(0),
    yours: theirs.every(Number.isNaN) ? undefined : { of: 'falls', values: theirs },
    earliest:
      brick === undefined
        ? undefined
        : { brick, note: `${describeFall(stack, lineOf, brick)} ${describeTheirs(theirs[brick])}` },
  };
}

function miscount({ count }: Stack, items: Item[]): InputError {
  if (items.length === 0) return new InputError('Expected a fall count for each brick.');
  const found =
    items.length > 1 ? countOf(items.length, 'line') : countOf(items[0].numbers.length, 'number');
  return new InputError(
    `Found ${found} for ${countOf(count, 'brick')}. Give every brick a count, even 0.`,
  );
}

const widthOf = (items: Item[]): number => min(items, ({ numbers }) => numbers.length)!;

/** Of an item's numbers, the count is the one that is most like ours; failing that, the last. */
function readCounts(stack: Stack, { items, idColumn }: PrintedList, taken: number[]): number[] {
  const free = range(widthOf(items)).filter((column) => !taken.includes(column));
  const columns = free.length > 1 ? free.filter((column) => column !== idColumn) : free;
  return least(
    columns.toReversed().map((column) => items.map(({ numbers }) => numbers[column])),
    (values) => matchInAnyOrder(stack, values).wrongCount,
  )!;
}

interface Located {
  how: string;
  columns: number[];
  /** The brick that each item names, if there is one in that place. */
  bricks: (Brick | undefined)[];
}

/** The bricks by the positions printed, which may be from before or after the drop. */
function locate(stack: Stack, items: Item[]): Located | undefined {
  if (widthOf(items) <= PLACE_NUMBERS) return undefined;
  const attempts = (
    [
      ['by settled position', stack.settledZ],
      ['by starting position', stack.minZ],
    ] as const
  ).map(([how, bottoms]): Located => {
    const ours = placesAt(stack, bottoms);
    const brickAt = new Map(ours.map((place, brick) => [placeKeyOf(place), brick]));
    const { places, columns } = readPlaces(items, ours);
    return { how, columns, bricks: places.map((place) => brickAt.get(placeKeyOf(place))) };
  });
  return least(attempts, ({ bricks }) => bricks.filter((brick) => brick === undefined).length)!;
}

function matchToBricks(stack: Stack, counts: number[], { how, bricks }: Located): Matching {
  const theirs = new Float64Array(stack.count).fill(NaN);
  bricks.forEach((brick, index) => (theirs[brick!] = counts[index]));
  const wrong = range(stack.count).filter((brick) => theirs[brick] !== stack.fallCount[brick]);
  return { how, theirs, wrong, wrongCount: wrong.length };
}

function summarise(stack: Stack, counts: number[], { how, wrongCount, wrong }: Matching): string {
  if (wrongCount === 0) {
    return how
      ? 'Every fall count is right. Part 2 is their sum.'
      : 'Every fall count is right, in some order. Part 2 is their sum.';
  }
  const ours = stack.fallCount.toSorted();
  if (sort(counts).every((count, index) => count === ours[index] + 1)) {
    return 'Every count is 1 too high: the removed brick does not count as falling.';
  }
  const isExact = how !== undefined && wrong.length === wrongCount;
  return `The count is wrong for ${isExact ? '' : 'at least '}${formatNumber(wrongCount)} of ${countOf(stack.count, 'brick')}.`;
}

function describeTheirs(count: number): string {
  return Number.isNaN(count) ? 'Your list lacks that count.' : `Your list has ${count}.`;
}

function describeFall(stack: Stack, lineOf: LineOf, removed: Brick): string {
  const carried = [...listOf(stack.carried, removed)];
  if (carried.length === 0) return 'Nothing rests on it, so its count is 0.';
  const first = carried
    .filter((brick) => fallsWith(stack, removed, brick))
    .map((brick) => lineOf(brick));
  if (first.length === 0) return 'Every brick on it has another supporter, so its count is 0.';
  return `Removing it makes ${countOf(stack.fallCount[removed], 'brick')} fall, starting with ${describeLines(first)}.`;
}
