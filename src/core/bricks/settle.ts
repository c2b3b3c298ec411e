import { LIMITS } from '../input/limits.ts';
import { choose, isLess } from '../masks.ts';
import { scratchInts } from '../scratch.ts';
import { DominatorTree } from './DominatorTree.ts';
import { sortByHeight } from './dropOrder.ts';
import { overlapFault } from './faults.ts';
import { FIELDS, MAX_X, MAX_Y, MAX_Z, MIN_X, MIN_Y, MIN_Z, type ParsedBricks } from './parse.ts';
import { toSnapshot } from './snapshot.ts';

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

/** The line on which a brick stands in the text as given. */
export type LineOf = (brick: number) => number;

const [columnSpace, topSpace, startSpace] = Array.from({ length: 3 }, scratchInts);
/** The node under each cube of the brick that is landing. */
const under = new Int32Array(LIMITS.footprintSide);

/** Drops the bricks, lowest first, keeping only the topmost node of each column. */
export function settle(bricks: ParsedBricks, lineOf: LineOf, onLanding?: LandingListener): Pile {
  const { count, ends, footprint } = bricks;
  const { width, depth } = footprint;
  // Like the bricks' x and y, this wraps round at 32 bits.
  const origin = (Math.imul(footprint.originY, width) + footprint.originX) | 0;
  const dropOrder = sortByHeight(bricks);
  const columnNode = columnSpace(width * depth).fill(0, 0, width * depth);
  const nodeTop = topSpace(count + 1);
  const nodeTopBefore = startSpace(count + 1);
  const tree = new DominatorTree(count);
  for (let node = 1; node <= count; node++) {
    const at = FIELDS * dropOrder[node - 1];
    const x = ends[at + MIN_X];
    const y = ends[at + MIN_Y];
    const minZ = ends[at + MIN_Z];
    const maxZ = ends[at + MAX_Z];
    const dy = (ends[at + MAX_Y] - y) | 0;
    const length = (ends[at + MAX_X] - x + dy + 1) | 0;
    const step = choose(isLess(0, dy), width, 1);
    let column = (Math.imul(y, width) + x - origin) | 0;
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
      for (let index = 1; index < supporters; index++) {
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
