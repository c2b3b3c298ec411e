import type { Analysis } from '../../core/analyse.ts';
import { countOf, formatNumber } from '../../ui/theme/format.ts';

/** An input's size in the day's own terms. */
export function summarise(result: Analysis): string {
  if (result.day === 22) return countOf(result.stack.count, 'brick');
  return `${formatNumber(result.grid.width)} × ${formatNumber(result.grid.height)} tiles`;
}
