import type { GraphLayout } from '../../../core/bricks/graphLayout.ts';
import type { Brick } from '../../../core/bricks/numbering.ts';
import { GROUND, listOf, type Stack } from '../../../core/bricks/stack.ts';

/** Where an arrow key leads: along an edge up or down, or to a neighbour in the row. */
export function brickAfterArrow(
  stack: Stack,
  { order, isTree }: GraphLayout,
  from: Brick,
  arrow: { x: number; y: number },
): Brick | undefined {
  if (arrow.x) return order[order.indexOf(from) + arrow.x];
  const isUp = arrow.y < 0;
  if (!isTree) return listOf(isUp ? stack.carried : stack.supporters, from).at(0);
  const found = isUp ? stack.dominator.indexOf(from) : stack.dominator[from];
  return found === GROUND ? undefined : found;
}
