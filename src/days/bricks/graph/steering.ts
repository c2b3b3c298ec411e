import type { Brick } from '../../../core/bricks/numbering.ts';
import { useBrickView } from '../state/brickView.ts';

/** Moves of the graph's camera. They need its layout, which only the graph on screen has. */
interface GraphSteering {
  reveal(brick: Brick): void;
  followDrop(time: number | null): void;
}

let onScreen: GraphSteering | undefined;

/** Brings a newly selected brick into the graph's view: now, or when the graph next opens. */
export function revealInGraph(brick: Brick): void {
  if (onScreen) onScreen.reveal(brick);
  else useBrickView.setState({ graphCamera: null });
}

/** Keeps the top of a growing graph in view, if Follow is on. */
export function followDropInGraph(): void {
  const { followDrop, time } = useBrickView.getState();
  if (followDrop) onScreen?.followDrop(time);
}

/** The graph on screen takes these moves, until the returned function is called. */
export function steerGraphBy(steering: GraphSteering): () => void {
  onScreen = steering;
  return () => (onScreen = undefined);
}
