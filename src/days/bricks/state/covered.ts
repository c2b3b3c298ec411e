import { isHidden, useIsHidden } from '../../../ui/page/hiddenAnswers.ts';
import type { Covered } from '../colouring.ts';

/** A count of falls also says whether a brick is safe, so hiding part 1 hides both. */
function coveredBy(part1: boolean, part2: boolean): Covered {
  return part1 ? 'everything' : part2 ? 'falls' : 'nothing';
}

export function useCovered(): Covered {
  return coveredBy(useIsHidden(1), useIsHidden(2));
}

export function coveredNow(): Covered {
  return coveredBy(isHidden(1), isHidden(2));
}
