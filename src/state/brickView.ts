import * as v from 'valibot';
import { create } from 'zustand';
import { finite, flag, index, oneOf, orNull, time } from './viewFields.ts';

/** How day 22 is shown. It travels in links and saved work, so released fields keep their meaning. */
export const brickViewSchema = v.object({
  tab: oneOf(['stack', 'graph', 'table']),
  colour: oneOf(['chain', 'brick', 'safety', 'distance']),
  /** An identity, not a position in the input: see brickIdentity.ts. */
  selectedBrick: orNull(index),
  showDominators: flag(false),
  graphCamera: orNull(v.object({ x: finite, y: finite, zoom: v.pipe(finite, v.gtValue(0)) })),
  time,
});

export type BrickView = v.InferOutput<typeof brickViewSchema>;

/** The fields that stay as they are when another input is opened. */
export const BRICK_PREFERENCES: (keyof BrickView)[] = ['tab', 'colour', 'showDominators'];

export const useBrickView = create<BrickView>(() => v.parse(brickViewSchema, {}));
