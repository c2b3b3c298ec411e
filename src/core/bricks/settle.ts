import { choose } from '../choose.ts';
import type { LineOf } from '../puzzle.ts';
import type { Scratch } from '../Scratch.ts';
import { DominatorTree, ROOT } from './DominatorTree.ts';
import { overlapFault } from './faults.ts';
import type { Bricks } from './numbering.ts';
import type { Snapshot } from './stack.ts';

/** Where the bricks came to rest. Node 0 is the ground, and node n is the nth brick to land. */
export interface Settled {
  /** The brick of node n is `dropOrder[n - 1]`. */
  dropOrder: Bricks;
  /** Each node's highest z after the drop. */
  nodeTop: Int32Array;
  tree: DominatorTree;
}

/** Told, as each brick lands, that it rests on the first `count` of `nodes`. */
type LandingListener = (nodes: Int32Array, count: number) => void;

/** Drops the bricks of `dropOrder`, lowest first, keeping only the topmost node of each column. */
export function settle(
  snapshot: Snapshot,
  dropOrder: Bricks,
  lineOf: LineOf,
  scratch: Scratch,
  onLanding?: LandingListener,
): Settled {
  const { width, depth } = snapshot;
  const count = dropOrder.length;
  const { nodeColumn, nodeLength, nodeStride, nodeBottomBefore, nodeTopBefore } = listDrops(
    snapshot,
    dropOrder,
    scratch,
  );
  const columnNode = scratch.zeros(width * depth);
  const nodeTop = scratch.zeros(count + 1);
  const cubeNodeBelow = scratch.ints(Math.max(width, depth));
  const tree = new DominatorTree(count, scratch);
  for (let node = 1; node <= count; node++) {
    const length = nodeLength[node];
    const stride = nodeStride[node];
    const bottom = nodeBottomBefore[node];
    let column = nodeColumn[node];
    // The highest top so far, and the first and the last node that reach it.
    let floor = 0;
    let parent = ROOT;
    let last = ROOT;
    for (let cube = 0; cube < length; cube++, column = (column + stride) | 0) {
      const below = (cubeNodeBelow[cube] = columnNode[column]);
      columnNode[column] = node;
      if (nodeTopBefore[below] >= bottom) {
        throw overlapFault(snapshot, dropOrder[below - 1], dropOrder[node - 1], lineOf);
      }
      const top = nodeTop[below];
      last = choose(top >= floor, below, last);
      parent = choose(top > floor, below, parent);
      floor = choose(top > floor, top, floor);
    }
    // Nine bricks in ten have one supporter, which is then their parent.
    if (last !== parent || onLanding !== undefined) {
      const supporters = keepSupporters(cubeNodeBelow, length, nodeTop, floor);
      for (let index = 1; index < supporters && parent !== ROOT; index++) {
        parent = tree.commonAncestor(parent, cubeNodeBelow[index]);
      }
      onLanding?.(cubeNodeBelow, supporters);
    }
    tree.add(node, parent);
    nodeTop[node] = floor + 1 + nodeTopBefore[node] - bottom;
  }
  return { dropOrder, nodeTop, tree };
}

/** A node covers `nodeLength` columns, `nodeStride` apart from `nodeColumn` on. */
interface Drops {
  nodeColumn: Int32Array;
  nodeLength: Int32Array;
  nodeStride: Int32Array;
  nodeBottomBefore: Int32Array;
  nodeTopBefore: Int32Array;
}

/** In a pass of its own, jumping about in a large input does not hold up the landings. */
function listDrops(snapshot: Snapshot, dropOrder: Bricks, scratch: Scratch): Drops {
  const { count, width, minX, minY, minZ, maxX, maxY, maxZ } = snapshot;
  const brickNode = scratch.zeros(count);
  for (let rank = 0; rank < dropOrder.length; rank++) brickNode[dropOrder[rank]] = rank + 1;
  const nodeColumn = scratch.ints(count + 1);
  const nodeLength = scratch.ints(count + 1);
  const nodeStride = scratch.ints(count + 1);
  const nodeBottomBefore = scratch.ints(count + 1);
  const nodeTopBefore = scratch.ints(count + 1);
  for (let brick = 0; brick < count; brick++) {
    const node = brickNode[brick];
    const x = minX[brick];
    const y = minY[brick];
    const dy = maxY[brick] - y;
    nodeColumn[node] = y * width + x;
    nodeLength[node] = maxX[brick] - x + dy + 1;
    nodeStride[node] = choose(dy > 0, width, 1);
    nodeBottomBefore[node] = minZ[brick];
    nodeTopBefore[node] = maxZ[brick];
  }
  nodeTopBefore[ROOT] = 0;
  return { nodeColumn, nodeLength, nodeStride, nodeBottomBefore, nodeTopBefore };
}

/** Moves the nodes that reach up to `floor` to the front of `nodes`, once each, and counts them. */
function keepSupporters(
  nodes: Int32Array,
  length: number,
  nodeTop: Int32Array,
  floor: number,
): number {
  let count = 0;
  for (let cube = 0, previous = ROOT; cube < length; cube++) {
    const below = nodes[cube];
    // Bricks are straight, so the cubes above one of them are neighbours.
    if (below !== previous && nodeTop[below] === floor) nodes[count++] = below;
    previous = below;
  }
  return count;
}
