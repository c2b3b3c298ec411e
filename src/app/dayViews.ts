import { beamViews } from '../days/beams/index.ts';
import type { Day } from '../core/samples.ts';
import type { DayViews } from '../ui/dayViews.ts';
import { brickScript } from './laterScripts.ts';

/** A day's views. It suspends while day 22's are fetched. */
export function useDayViews(day: Day): DayViews {
  return day === 16 ? beamViews : brickScript.use().brickViews;
}
