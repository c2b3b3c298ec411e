import type { GridResult } from '../../../core/analyse.ts';
import { useIsHidden } from '../../../ui/page/hiddenAnswers.ts';
import { indexOfEntry } from './targets.ts';

/** Says of an entry whether its score would give a hidden answer away. */
export function useHidesScore({ grid, entryScores }: GridResult): (entry: number) => boolean {
  const [first, second] = [useIsHidden(1), useIsHidden(2)];
  const part1Entry = indexOfEntry(grid, null);
  // Any other entry may be the best.
  return (entry) =>
    (first && entryScores[entry] === entryScores[part1Entry]) || (second && entry !== part1Entry);
}
