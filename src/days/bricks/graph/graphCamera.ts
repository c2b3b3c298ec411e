import type { GraphLayout } from '../../../core/bricks/graphLayout.ts';
import { listOf, type Stack } from '../../../core/bricks/stack.ts';
import { selectBrick } from '../state/brickIdentity.ts';
import { useBrickView } from '../state/brickView.ts';
import type { World } from '../../../ui/canvas/camera.ts';
import { ARROWS, PanZoom } from '../../../ui/canvas/PanZoom.ts';
import { handleSelectionKey, selectedBrick } from '../state/actions.ts';
import { middleOf, worldOf } from './geometry.ts';

let world: World = { width: 1, height: 1, fitScale: () => 1, closestScale: 1 };

export const graphCamera = new PanZoom({
  world: () => world,
  camera: () => useBrickView.getState().graphCamera,
  moveTo: (camera) => useBrickView.setState({ graphCamera: camera }),
});

/** Points the camera at a layout, and follows the selection until the returned function is called. */
export function watchLayout(layout: GraphLayout): () => void {
  world = worldOf(layout, selectedBrick());
  return useBrickView.subscribe((view, before) => {
    if (view.selectedBrick === before.selectedBrick || view.graphCamera !== before.graphCamera)
      return;
    const brick = selectedBrick();
    if (brick !== null && brick < layout.order.length) graphCamera.reveal(middleOf(layout, brick));
  });
}

// A brick selected in another view is where the graph next opens.
useBrickView.subscribe((view, before) => {
  const moved = view.selectedBrick !== before.selectedBrick && view.selectedBrick !== null;
  if (moved && view.tab !== 'graph' && view.graphCamera && view.graphCamera === before.graphCamera)
    useBrickView.setState({ graphCamera: null });
});

/** The arrows walk the graph: along an edge up or down, or to a neighbour in the row. */
export function handleGraphKey(
  stack: Stack,
  layout: GraphLayout,
  event: { key: string; shiftKey: boolean },
): boolean {
  if (graphCamera.handleKey(event) || handleSelectionKey(event.key)) return true;
  const arrow = ARROWS[event.key];
  if (!arrow) return false;
  const { order } = layout;
  const from = selectedBrick();
  if (from === null) selectBrick(order.at(0) ?? null);
  else if (arrow.x) selectBrick(order[order.indexOf(from) + arrow.x] ?? from);
  else selectBrick(neighbourOf(stack, layout, from, arrow.y < 0) ?? from);
  return true;
}

function neighbourOf(
  stack: Stack,
  { isTree }: GraphLayout,
  brick: number,
  up: boolean,
): number | undefined {
  if (!isTree) return listOf(up ? stack.carried : stack.supporters, brick).at(0);
  const found = up ? stack.dominator.indexOf(brick) : stack.dominator[brick];
  return found < 0 ? undefined : found;
}
