import * as v from 'valibot';
import { create } from 'zustand';
import {
  finite,
  flag,
  flatCamera,
  index,
  indexList,
  oneOf,
  orNull,
  time,
  zoom,
} from '../../../workspace/viewFields.ts';

/** How day 22 is shown. It travels in links and saved work, so released fields keep their meaning. */
export const brickViewSchema = v.object({
  tab: oneOf(['stack', 'graph', 'both', 'table']),
  /** `null` goes by the size of the input. */
  colour: orNull(v.picklist(['chain', 'brick', 'safety', 'distance'])),
  /** An identity, not a position in the input: see brickIdentity.ts. */
  selectedBrick: orNull(index),
  sideBySide: flag(false),
  /** In degrees. Both at 0 is the front view. */
  angles: orNull(v.object({ azimuth: finite, elevation: finite })),
  wholeTower: flag(false),
  /** The middle of the close-up, in cubes from the footprint's corner. */
  focus: orNull(v.object({ x: finite, y: finite, z: finite, zoom })),
  /** The highest level shown. */
  cut: orNull(index),
  xray: flag(false),
  followDrop: flag(true),
  /** Whether the timeline is the selected brick's chain reaction, and the position in that. */
  watching: flag(false),
  watchTime: time,
  showDominators: flag(false),
  graphCamera: flatCamera,
  tableSort: oneOf([
    'line',
    'falls',
    'yours',
    'supporters',
    'carried',
    'before',
    'after',
    'distance',
  ]),
  tableDescending: flag(false),
  time,
  /** Bricks that the user's program places or counts differently. They take over the colours. */
  findings: orNull(indexList),
});

export type BrickView = v.InferOutput<typeof brickViewSchema>;

/** The fields that stay as they are when another input is opened. */
export const BRICK_PREFERENCES: (keyof BrickView)[] = [
  'tab',
  'colour',
  'showDominators',
  'followDrop',
  'tableSort',
  'tableDescending',
];

export const useBrickView = create<BrickView>(() => v.parse(brickViewSchema, {}));
