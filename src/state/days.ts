import type { Day } from '../core/samples.ts';
import { openSample } from './opening.ts';
import { solveDocument } from './solving.ts';
import { dayState, useWorkspace } from './workspace.ts';

/** Shows a day. One that has no input yet opens on a sample. */
export function showDay(day: Day): void {
  useWorkspace.setState({ day });
  if (dayState(day).document) solveDocument();
  else openSample(day, 'real-size');
}
