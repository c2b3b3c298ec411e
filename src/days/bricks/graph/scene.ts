import type { GraphLayout } from '../../../core/bricks/graphLayout.ts';
import type { Brick } from '../../../core/bricks/numbering.ts';
import type { Stack } from '../../../core/bricks/stack.ts';
import { progress } from '../../../ui/helpers/maths.ts';
import type { LegendSpec } from '../../../ui/stage/Legend.tsx';
import { HUES } from '../../../ui/theme/ramp.ts';
import type { Colouring } from '../colouring.ts';
import { ranksOf } from '../stack/placement.ts';

export interface Ring {
  brick: Brick;
  colour: string;
}

export function ringOn(brick: Brick | null, colour: string): Ring[] {
  return brick === null ? [] : [{ brick, colour }];
}

/** All that a picture of the support graph, or of the dominator tree, shows. */
export interface GraphScene {
  stack: Stack;
  layout: GraphLayout;
  colouring: Colouring;
  labelOf: (brick: Brick) => string;
  /** Whether each node also says how many others fall with it. */
  showsFalls?: boolean;
  /** How much of each brick's node is there yet, from 0 to 1. By default, all of every one. */
  arrivalOf?: (brick: Brick) => number;
  rings?: Ring[];
  /** Edges drawn boldly over the rest, from a lower brick or the ground up to a higher one. */
  arrows?: { from: Brick; to: Brick; colour: string }[];
}

/** In the tree, the edge to a brick that does not simply rest on its parent. */
export const SHORTCUT_COLOUR = HUES.green;

/** The bricks' legend, and what the tree adds to it. */
export function graphLegend(legend: LegendSpec, isTree: boolean, showsFalls = isTree): LegendSpec {
  if (!isTree) return legend;
  const shortcut = { colour: SHORTCUT_COLOUR, label: 'Has several supporters' };
  const note = showsFalls ? '+6 means that 6 others fall with it' : undefined;
  const swatches = [...(legend.swatches ?? []), shortcut];
  return { ...legend, swatches, note };
}

/** Each node appears as its brick lands. A `time` of `null` is after the drop. */
export function arrivalsAt(stack: Stack, time: number | null): GraphScene['arrivalOf'] {
  if (time === null) return undefined;
  const brickRank = ranksOf(stack);
  return (brick) => progress(time - brickRank[brick], 0.6, 1);
}
