import type { Analysis } from '../../analyse.ts';
import type { Entry } from '../../beams/entries.ts';
import { compareEnergizedMap, formatEnergizedMap } from './energizedMap.ts';
import { compareFallCounts, formatFallCounts } from './fallCounts.ts';
import type { Comparison } from './output.ts';
import { compareSettledBricks, formatSettledBricks } from './settledBricks.ts';

/** What a program's output is of. Each day reads its own field. */
export interface Subject {
  entry: Entry;
  list: 'settled' | 'falls';
}

/** @throws InputError when the output cannot be read. */
export function compareOutput(
  analysis: Analysis,
  { entry, list }: Subject,
  output: string,
): Comparison {
  if (analysis.day === 16) return compareEnergizedMap(analysis.grid, entry, output);
  const compare = list === 'settled' ? compareSettledBricks : compareFallCounts;
  return compare(analysis.stack, (brick) => analysis.brickLines[brick], output);
}

/** What a right program prints, in the form that `compareOutput` reads. */
export function rightOutput(analysis: Analysis, { entry, list }: Subject): string {
  if (analysis.day === 16) return formatEnergizedMap(analysis.grid, entry);
  return (list === 'settled' ? formatSettledBricks : formatFallCounts)(analysis.stack);
}
