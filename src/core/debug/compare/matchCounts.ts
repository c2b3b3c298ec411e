// Tells which count is meant for which brick, as far as a bare list reveals it.
import { least, min, range, rollup } from 'd3-array';
import type { Brick } from '../../bricks/numbering.ts';
import type { Stack } from '../../bricks/stack.ts';
import { exactOrders, looseOrders, type Order } from './orders.ts';

export interface Matching {
  /** Absent when the list reveals no order. */
  how?: string;
  /** How many counts are wrong, at the least. */
  wrongCount: number;
  /** The bricks whose count is wrong for certain. There may be fewer than `wrongCount`. */
  wrong: Brick[];
  /** The count given for each brick, or NaN where that is not known. */
  theirs: Float64Array;
}

/** Many wrong counts happen to be another brick's, so the true order finds up to this many times more. */
const MOST_EXCESS = 3;
/** Of the counts that could be right, the true order finds at least this share in place. */
const LEAST_AGREEMENT = 0.6;

type Attempt = Matching & { order: Order };

/** `hasIds`: the counts were sorted by ids, which mostly number the lines of the file. */
export function matchCounts(stack: Stack, counts: number[], hasIds: boolean): Matching {
  const attempt = (order: Order): Attempt => ({ ...matchInOrder(stack, counts, order), order });
  const exact: Attempt[] = [];
  for (const order of exactOrders(stack)) {
    const tried = attempt(order);
    if (tried.wrongCount === 0) return tried;
    exact.push(tried);
  }
  const loose = looseOrders(stack).map(attempt);
  const unordered = matchInAnyOrder(stack, counts);

  /** Whether it gets most of the way from `worst` wrong counts to the fewest possible. */
  const improvesOn = (worst: number, { wrongCount }: Attempt): boolean =>
    worst - wrongCount >= LEAST_AGREEMENT * (worst - unordered.wrongCount);
  // Even a false order fits many counts by chance: about as many as it fits of the list begun halfway.
  const half = counts.length >> 1;
  const turned = [...counts.slice(half), ...counts.slice(0, half)];
  const isRevealed = (tried: Attempt): boolean =>
    tried.wrongCount <= MOST_EXCESS * unordered.wrongCount &&
    improvesOn(matchInOrder(stack, turned, tried.order).wrongCount, tried);
  // An exact order that does worse than a loose one has guessed the ties wrong.
  const fewestLoose = min(loose, ({ wrongCount }) => wrongCount)!;
  const hasTiesRight = ({ wrongCount }: Attempt): boolean => wrongCount <= fewestLoose;

  const [byFile] = exact;
  if (hasIds && improvesOn(stack.count, byFile) && hasTiesRight(byFile)) return byFile;
  return (
    bestOf(exact.filter(hasTiesRight).filter(isRevealed)) ??
    bestOf(loose.filter(isRevealed)) ??
    unordered
  );
}

export function matchInAnyOrder(stack: Stack, counts: number[]): Matching {
  const order = { name: 'any order', runs: [range(stack.count)] };
  return { ...matchInOrder(stack, counts, order), how: undefined };
}

/** Where several orders fit equally well, only what they agree on is certain. */
function bestOf(matchings: Matching[]): Matching | undefined {
  const best = least(matchings, ({ wrongCount }) => wrongCount);
  if (!best) return undefined;
  const equals = matchings.filter(({ wrongCount }) => wrongCount === best.wrongCount);
  const blamed = equals.map(({ wrong }) => new Set(wrong));
  return {
    ...best,
    wrong: best.wrong.filter((brick) => blamed.every((bricks) => bricks.has(brick))),
    theirs: best.theirs.map((count, brick) =>
      equals.every(({ theirs }) => theirs[brick] === count) ? count : NaN,
    ),
  };
}

function matchInOrder({ fallCount }: Stack, counts: number[], { name, runs }: Order): Matching {
  const theirs = new Float64Array(counts.length).fill(NaN);
  const wrong: Brick[] = [];
  let [start, wrongCount] = [0, 0];
  for (const run of runs) {
    const given = counts.slice(start, (start += run.length));
    if (run.length === 1) {
      theirs[run[0]] = given[0];
      if (given[0] === fallCount[run[0]]) continue;
    }
    const unused = rollup(given, (same) => same.length, Number);
    for (const brick of run) {
      const left = unused.get(fallCount[brick]);
      if (left === undefined) wrong.push(brick);
      if (left) unused.set(fallCount[brick], left - 1);
      else wrongCount++;
    }
  }
  return { how: `in ${name}`, wrongCount, wrong, theirs };
}
