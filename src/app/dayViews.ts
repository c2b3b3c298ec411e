import type { Day } from '../core/samples.ts';
import { beamViews } from '../days/beams/index.ts';
import { beamModel } from '../days/beams/state/model.ts';
import { brickModel } from '../days/bricks/state/model.ts';
import type { DayViews } from '../ui/dayViews.ts';
import type { Models } from '../workspace/models.ts';
import { brickScript } from './laterScripts.ts';

// The page's registry of days.

export const DAY_MODELS: Models['days'] = { 16: beamModel, 22: brickModel };

const DAY_VIEWS: Record<Day, () => DayViews> = {
  16: () => beamViews,
  22: () => brickScript.use().brickViews,
};

/** A day's views. It suspends while they are fetched. */
export function useDayViews(day: Day): DayViews {
  return DAY_VIEWS[day]();
}
