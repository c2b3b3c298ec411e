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

/** With more, each landing would wait for its brick to be fetched from main memory. */
const MOST_BRICKS_IN_CACHE = 20_000;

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
  const isGathered = count > MOST_BRICKS_IN_CACHE;
  const { minX, minY, minZ, maxX, maxY, maxZ } = isGathered
    ? gather(snapshot, dropOrder)
    : snapshot;
  const columnNode = scratch.zeros(width * depth);
  const nodeTop = scratch.zeros(count + 1);
  const nodeTopBefore = scratch.zeros(count + 1);
  const cubeNodeBelow = scratch.ints(Math.max(width, depth));
  const tree = new DominatorTree(count, scratch);
  for (let node = 1; node <= count; node++) {
    const at = isGathered ? node - 1 : dropOrder[node - 1];
    const dy = maxY[at] - minY[at];
    const length = maxX[at] - minX[at] + dy + 1;
    const stride = choose(dy > 0, width, 1);
    const bottom = minZ[at];
    nodeTopBefore[node] = maxZ[at];
    let column = minY[at] * width + minX[at];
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

/** A copy with the bricks in the given order, so that they can be read from first to last. */
function gather(snapshot: Snapshot, order: Bricks): Snapshot {
  const gathered = { ...snapshot };
  for (const name of ['minX', 'minY', 'minZ', 'maxX', 'maxY', 'maxZ'] as const) {
    const [from, to] = [snapshot[name], new Int32Array(order.length)];
    for (let at = 0; at < order.length; at++) to[at] = from[order[at]];
    gathered[name] = to;
  }
  return gathered;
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
