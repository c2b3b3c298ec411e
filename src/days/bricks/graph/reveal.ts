import type { Brick } from '../../../core/bricks/numbering.ts';
import { useBrickView } from '../state/brickView.ts';

let revealOnScreen: ((brick: Brick) => void) | undefined;

/** Brings a newly selected brick into the graph's view: now, or when the graph next opens. */
export function revealInGraph(brick: Brick): void {
  if (revealOnScreen) revealOnScreen(brick);
  else useBrickView.setState({ graphCamera: null });
}

/** The graph on screen does the revealing, until the returned function is called. */
export function takeReveals(reveal: (brick: Brick) => void): () => void {
  revealOnScreen = reveal;
  return () => (revealOnScreen = undefined);
}
