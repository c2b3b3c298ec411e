import type { Analysis } from '../../analyse.ts';
import type { Entry } from '../../beams/entries.ts';
import type { Day } from '../../days.ts';
import { compareEnergizedMap, formatEnergizedMap } from './energizedMap.ts';
import { compareFallCounts, formatFallCounts } from './fallCounts.ts';
import type { Comparison } from './output.ts';
import { compareSettledBricks, formatSettledBricks } from './settledBricks.ts';

/** What a program's output is of. Each day reads its own field. */
export interface Subject {
  entry: Entry;
  list: keyof typeof LISTS;
}

interface Comparer<D extends Day> {
  compare(analysis: Analysis<D>, subject: Subject, output: string): Comparison;
  format(analysis: Analysis<D>, subject: Subject): string;
}

const LISTS = {
  settled: { compare: compareSettledBricks, format: formatSettledBricks },
  falls: { compare: compareFallCounts, format: formatFallCounts },
};

const COMPARERS: { [D in Day]: Comparer<D> } = {
  16: {
    compare: ({ grid }, { entry }, output) => compareEnergizedMap(grid, entry, output),
    format: ({ grid }, { entry }) => formatEnergizedMap(grid, entry),
  },
  22: {
    compare: ({ stack, brickLines }, { list }, output) =>
      LISTS[list].compare(stack, (brick) => brickLines[brick], output),
    format: ({ stack }, { list }) => LISTS[list].format(stack),
  },
};

const comparerOf = ({ day }: Analysis): Comparer<Day> => COMPARERS[day];

/** @throws InputError when the output cannot be read. */
export function compareOutput(analysis: Analysis, subject: Subject, output: string): Comparison {
  return comparerOf(analysis).compare(analysis, subject, output);
}

/** What a right program prints, in the form that `compareOutput` reads. */
export function rightOutput(analysis: Analysis, subject: Subject): string {
  return comparerOf(analysis).format(analysis, subject);
}
