import { use } from 'react';
import { beamViews } from '../beams/index.ts';
import { useWorkspace } from '../state/workspace.ts';
import type { DayViews } from '../ui/dayViews.ts';

let brickViews: Promise<DayViews> | undefined;

/** The shown day's views. It suspends while day 22's are fetched. */
export function useDayViews(): DayViews {
  const day = useWorkspace((workspace) => workspace.day);
  return day === 16 ? beamViews : use(loadBrickViews());
}

export function loadBrickViews(): Promise<DayViews> {
  brickViews ??= import('../bricks/index.ts').then((module) => module.brickViews);
  return brickViews;
}
