import type { Brick } from '../../../core/bricks/numbering.ts';
import type { Pen } from '../../../ui/canvas/pen.ts';
import type { Frame } from '../../../ui/canvas/picture.ts';
import { ROW_PITCH, rowY, type GraphProjection } from './geometry.ts';
import type { GraphScene } from './scene.ts';

/** A scene, with where and how it is being drawn. */
export interface GraphPlot extends GraphScene, Frame, GraphProjection {
  pen: Pen;
}

/** In pixels. */
export type NodeBox = [x: number, y: number, width: number, height: number];

/** In slots. A node of the tree has room for a second line. */
export const NODE_WIDTH = 0.86;
const [NODE_HEIGHT, TREE_NODE_HEIGHT] = [0.5, 0.68];

/** Whether a slot is wide enough for nodes to be labelled and edges to carry arrowheads. */
export function showsLabels({ unit, stack, labelOf }: GraphPlot): boolean {
  return unit >= (labelOf(stack.count - 1).length === 1 ? 18 : 26);
}

export function nodeBoxOf(
  { layout, left, top, unit, slotWidth }: GraphPlot,
  brick: Brick,
): NodeBox {
  const height = layout.isTree ? TREE_NODE_HEIGHT : NODE_HEIGHT;
  const rows = layout.topRow[brick] - layout.row[brick];
  return [
    left + (layout.slot[brick] + 0.5 - NODE_WIDTH / 2) * slotWidth,
    top + (rowY(layout, layout.topRow[brick]) - height / 2) * unit,
    Math.max(NODE_WIDTH * slotWidth, 1.5),
    Math.max((height + rows * ROW_PITCH) * unit, 1.5),
  ];
}
