import { beamViews } from '../beams/index.ts';
import { useWorkspace } from '../state/workspace.ts';
import type { DayViews } from '../ui/dayViews.ts';
import { brickScript } from './laterScripts.ts';

/** The shown day's views. It suspends while day 22's are fetched. */
export function useDayViews(): DayViews {
  const day = useWorkspace((workspace) => workspace.day);
  return day === 16 ? beamViews : brickScript.use().brickViews;
}
