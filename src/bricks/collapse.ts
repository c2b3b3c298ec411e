import { create } from 'zustand';
import type { Stack } from '../core/bricks/stack.ts';
import { useWorkspace, type Solved } from '../state/workspace.ts';
import { progress } from '../ui/maths.ts';
import { prefersReducedMotion } from '../ui/motion.ts';

/** The move from one settled stack to the next, after a brick has gone or come back. */
export interface Collapse {
  stack: Stack;
  /** Where each brick of `stack` was. */
  fromZ: Int32Array;
  farthestFall: number;
  farthestRise: number;
}

/** `moved` runs from 0 to 1. */
export const useCollapse = create<{ collapse?: Collapse; moved: number }>(() => ({ moved: 1 }));

const MOVE_MILLISECONDS = 650;
/** The fallen bricks stay lit a little longer, to be seen where they landed. */
const SHOW_MILLISECONDS = 1100;

export function collapseBetween(before: Solved<22>, after: Solved<22>): Collapse {
  const { stack } = after.result;
  const [wasGone, isGone] = [before, after].map(
    ({ document }) => new Set(document.provenance.removedBricks),
  );
  const collapse = { stack, fromZ: stack.settledZ.slice(), farthestFall: 0, farthestRise: 0 };
  for (let identity = 0, old = 0, brick = 0; brick < stack.count; identity++) {
    const [was, is] = [!wasGone.has(identity), !isGone.has(identity)];
    if (was && is) {
      const fall = before.result.stack.settledZ[old] - stack.settledZ[brick];
      collapse.fromZ[brick] += fall;
      collapse.farthestFall = Math.max(collapse.farthestFall, fall);
      collapse.farthestRise = Math.max(collapse.farthestRise, -fall);
    }
    if (was) old++;
    if (is) brick++;
  }
  return collapse;
}

function animate(collapse: Collapse): void {
  useCollapse.setState({ collapse, moved: 0 });
  let start: number | undefined;
  requestAnimationFrame(function advance(now) {
    if (useCollapse.getState().collapse !== collapse) return;
    start ??= now;
    if (now - start > SHOW_MILLISECONDS) return useCollapse.setState({ collapse: undefined });
    const moved = progress(now - start, 0, MOVE_MILLISECONDS) ** 2;
    if (moved !== useCollapse.getState().moved) useCollapse.setState({ moved });
    requestAnimationFrame(advance);
  });
}

/** Whether the two differ only in which bricks were disintegrated. */
function differByRemoval(before: Solved<22>, after: Solved<22>): boolean {
  const [first, second] = [before, after].map(({ document: { provenance }, result }) => ({
    id: provenance.id,
    removed: provenance.removedBricks.length,
    total: provenance.removedBricks.length + result.stack.count,
  }));
  return first.id === second.id && first.total === second.total && first.removed !== second.removed;
}

useWorkspace.subscribe(({ days }, earlier) => {
  const [before, after] = [earlier.days[22].solved, days[22].solved];
  if (!before || !after || !differByRemoval(before, after) || prefersReducedMotion()) return;
  const collapse = collapseBetween(before, after);
  if (collapse.farthestFall + collapse.farthestRise > 0) animate(collapse);
});
