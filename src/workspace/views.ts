import * as v from 'valibot';
import type { Day } from '../core/samples.ts';
import { BEAM_PREFERENCES, beamViewSchema, useBeamView } from '../days/beams/state/beamView.ts';
import {
  BRICK_PREFERENCES,
  brickViewSchema,
  useBrickView,
} from '../days/bricks/state/brickView.ts';

export const viewStores = { 16: useBeamView, 22: useBrickView };

/** Replaces a day's view. A missing or invalid field takes its default. */
export function restoreView(day: Day, view: object): void {
  if (day === 16) useBeamView.setState(v.parse(beamViewSchema, view));
  else useBrickView.setState(v.parse(brickViewSchema, view));
}

/** The part of the view that carries over to another input. */
export function preferencesOf(day: Day): object {
  const kept: string[] = day === 16 ? BEAM_PREFERENCES : BRICK_PREFERENCES;
  const fields = Object.entries(viewStores[day].getState());
  return Object.fromEntries(fields.filter(([name]) => kept.includes(name)));
}
