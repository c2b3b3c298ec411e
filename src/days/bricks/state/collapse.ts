import { create } from 'zustand';
import { progress } from '../../../ui/helpers/maths.ts';
import { prefersReducedMotion } from '../../../ui/theme/motion.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { removedIn } from './brickIdentity.ts';
import { collapseBetween, type Collapse } from './collapseBetween.ts';

/** `moved` runs from 0 to 1. */
export const useCollapse = create<{ collapse?: Collapse; moved: number }>(() => ({ moved: 1 }));

const MOVE_MILLISECONDS = 750;
/** The fallen bricks stay lit a little longer, to be seen where they landed. */
const SHOW_MILLISECONDS = 1200;

function animate(collapse: Collapse): void {
  useCollapse.setState({ collapse, moved: 0 });
  let start: number | undefined;
  requestAnimationFrame(function advance(now) {
    if (useCollapse.getState().collapse !== collapse) return;
    start ??= now;
    if (now - start > SHOW_MILLISECONDS) return useCollapse.setState({ collapse: undefined });
    const moved = progress(now - start, 0, MOVE_MILLISECONDS);
    if (moved !== useCollapse.getState().moved) useCollapse.setState({ moved });
    requestAnimationFrame(advance);
  });
}

/** Whether the two differ only in which bricks were disintegrated. */
function differByRemoval(before: Solved<22>, after: Solved<22>): boolean {
  const [first, second] = [before, after].map((solved) => ({
    id: solved.document.provenance.id,
    removed: removedIn(solved).length,
    total: removedIn(solved).length + solved.result.stack.count,
  }));
  return first.id === second.id && first.total === second.total && first.removed !== second.removed;
}

/** Lets the bricks fall, or rise, if the new result comes from removing or restoring some. */
export function showCollapse(after: Solved<22>, before: Solved<22>): void {
  if (!differByRemoval(before, after) || prefersReducedMotion()) return;
  const collapse = collapseBetween(before, after);
  if (collapse.farthestFall + collapse.farthestRise > 0) animate(collapse);
}
