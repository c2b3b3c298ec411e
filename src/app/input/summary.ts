import type { Analysis } from '../../core/analyse.ts';
import type { Day } from '../../core/days.ts';
import { countOf, formatNumber } from '../../ui/theme/format.ts';

const SUMMARIES: { [D in Day]: (result: Analysis<D>) => string } = {
  16: ({ grid }) => `${formatNumber(grid.width)} × ${formatNumber(grid.height)} tiles`,
  22: ({ stack }) => countOf(stack.count, 'brick'),
};

/** An input's size in the day's own terms. */
export function summarise<D extends Day>(result: Analysis<D> & { day: D }): string {
  return SUMMARIES[result.day](result);
}
