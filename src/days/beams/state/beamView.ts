import * as v from 'valibot';
import { create } from 'zustand';
import { HEADINGS } from '../../../core/beams/rules.ts';
import {
  flag,
  flatCamera,
  index,
  indexList,
  oneOf,
  orNull,
  time,
} from '../../../workspace/viewFields.ts';

/** How day 16 is shown. It travels in links and saved work, so released fields keep their meaning. */
export const beamViewSchema = v.object({
  /** `null` is part 1's entry. */
  entry: orNull(v.object({ row: index, column: index, heading: v.picklist(HEADINGS) })),
  selectedTile: orNull(v.object({ row: index, column: index })),
  colour: oneOf(['step', 'energized', 'headings', 'entries', 'difference']),
  showLoops: flag(false),
  camera: flatCamera,
  /** Whether the timeline plays every entry in turn instead of one beam. */
  sweep: flag(false),
  time,
  /** Tiles that the user's program leaves dark, and that only it energizes. They take over the colours. */
  findings: orNull(v.object({ missing: indexList, extra: indexList })),
});

export type BeamView = v.InferOutput<typeof beamViewSchema>;

/** The fields that stay as they are when another input is opened. */
export const BEAM_PREFERENCES: (keyof BeamView)[] = ['colour', 'showLoops'];

export const useBeamView = create<BeamView>(() => v.parse(beamViewSchema, {}));
