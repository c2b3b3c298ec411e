import { LIMITS } from '../input/limits.ts';
import { choose, isLess } from '../masks.ts';
import type { LineOf } from '../puzzle.ts';
import { scratchInts, scratchZeros } from '../scratch.ts';
import { DominatorTree } from './DominatorTree.ts';
import { sortByHeight } from './dropOrder.ts';
import { BOTTOM, COLUMN, DROP_FIELDS, LENGTH, listDrops, STEP, TOP } from './drops.ts';
import { overlapFault } from './faults.ts';
import type { ParsedBricks } from './parse.ts';
import { toSnapshot } from './snapshot.ts';

export type { LineOf };

/** Node 0 is the ground and node n the nth brick to land. The arrays are working memory. */
export interface Pile {
  /** The brick of node n is `dropOrder[n - 1]`. */
  dropOrder: Int32Array;
  /** Each node's highest z after the drop. */
  nodeTop: Int32Array;
  tree: DominatorTree;
}

/** Told, as each brick lands, that it rests on the first `count` of `nodes`. */
type LandingListener = (nodes: Int32Array, count: number) => void;

const [columnSpace, topSpace, topBeforeSpace] = [scratchZeros(), scratchInts(), scratchInts()];
/** The node under each cube of the brick that is landing. */
const under = new Int32Array(LIMITS.footprintSide);

/** Drops the bricks, lowest first, keeping only the topmost node of each column. */
export function settle(bricks: ParsedBricks, lineOf: LineOf, onLanding?: LandingListener): Pile {
  const { count, footprint } = bricks;
  const dropOrder = sortByHeight(bricks);
  const drops = listDrops(bricks, dropOrder);
  const columnNode = columnSpace(footprint.width * footprint.depth);
  const nodeTop = topSpace(count + 1);
  const nodeTopBefore = topBeforeSpace(count + 1);
  const tree = new DominatorTree(count);
  for (let node = 1, drop = 0; node <= count; node++, drop += DROP_FIELDS) {
    const length = drops[drop + LENGTH];
    const step = drops[drop + STEP];
    const minZ = drops[drop + BOTTOM];
    const maxZ = drops[drop + TOP];
    let column = drops[drop + COLUMN];
    // The highest top so far, the first node with it, and not 0 if another node has it too.
    let floor = 0;
    let parent = 0;
    let tie = 0;
    for (let cube = 0; cube < length; cube++, column = (column + step) | 0) {
      const below = (under[cube] = columnNode[column]);
      columnNode[column] = node;
      if (nodeTopBefore[below] >= minZ) {
        throw overlapFault(toSnapshot(bricks), dropOrder[below - 1], dropOrder[node - 1], lineOf);
      }
      const top = nodeTop[below];
      const isHigher = isLess(floor, top);
      tie = (tie | ((below ^ parent) & ~isLess(top, floor))) & ~isHigher;
      parent = choose(isHigher, below, parent);
      floor = choose(isHigher, top, floor);
    }
    // Nine bricks in ten have one supporter, which is then their parent.
    if (tie !== 0 || onLanding !== undefined) {
      const supporters = keepSupporters(length, nodeTop, floor);
      for (let index = 1; index < supporters && parent > 0; index++) {
        const other = under[index];
        if (tree.parentOf(other) !== parent) parent = tree.commonAncestor(parent, other);
      }
      onLanding?.(under, supporters);
    }
    tree.add(node, parent);
    nodeTopBefore[node] = maxZ;
    nodeTop[node] = floor + 1 + maxZ - minZ;
  }
  return { dropOrder, nodeTop, tree };
}

/** Moves the bricks that reach up to `floor` to the front of `under`, once each, and counts them. */
function keepSupporters(length: number, nodeTop: Int32Array, floor: number): number {
  let count = 0;
  for (let cube = 0, previous = 0; cube < length; cube++) {
    const below = under[cube];
    under[count] = below;
    // Bricks are straight, so the cubes above one of them are neighbours.
    count -= isLess(0, below ^ previous) & ~isLess(nodeTop[below], floor);
    previous = below;
  }
  return count;
}
