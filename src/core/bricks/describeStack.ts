import { accumulate } from '../accumulate.ts';
import { IntList } from '../IntList.ts';
import { ROOT, type DominatorTree } from './DominatorTree.ts';
import type { Bricks } from './numbering.ts';
import type { Settled } from './settle.ts';
import { GROUND, type BrickLists, type Snapshot, type Stack } from './stack.ts';

/** Collects what each brick lands on, in drop order and as nodes. */
export class SupportLog {
  /** Node n rests on `nodes` from `end[n - 1]` up to, not including, `end[n]`. */
  readonly end: Int32Array;
  readonly nodes = new IntList();
  private landed = 0;

  constructor(brickCount: number) {
    this.end = new Int32Array(brickCount + 1);
  }

  add(supporters: Int32Array, count: number): void {
    for (let index = 0; index < count; index++) this.nodes.push(supporters[index]);
    this.end[++this.landed] = this.nodes.length;
  }
}

/** Restates by brick what settling found by node. */
export function describeStack(snapshot: Snapshot, settled: Settled, log: SupportLog): Stack {
  const { count, minZ, maxZ } = snapshot;
  const { dropOrder, nodeTop, tree } = settled;
  const settledZ = new Int32Array(count);
  const dominator = new Int32Array(count);
  let settledHeight = 0;
  for (let node = 1; node <= count; node++) {
    const brick = dropOrder[node - 1];
    const parent = tree.nodeParent[node];
    settledZ[brick] = nodeTop[node] - (maxZ[brick] - minZ[brick]);
    dominator[brick] = parent === ROOT ? GROUND : dropOrder[parent - 1];
    settledHeight = Math.max(settledHeight, nodeTop[node]);
  }
  const supporters = listSupporters(log, dropOrder);
  return {
    ...snapshot,
    ...measureSubtrees(tree, dropOrder),
    settledHeight,
    dropOrder,
    settledZ,
    dominator,
    supporters,
    carried: invert(supporters, count),
  };
}

/** A parent lands before its children, so two sweeps do the work of a depth-first walk. */
function measureSubtrees(
  tree: DominatorTree,
  dropOrder: Bricks,
): Pick<Stack, 'fallCount' | 'preorder'> {
  const count = dropOrder.length;
  const nodeDescendants = new Int32Array(count + 1);
  for (let node = count; node > 0; node--)
    nodeDescendants[tree.nodeParent[node]] += nodeDescendants[node] + 1;
  const nodeNextPosition = new Int32Array(count + 1);
  const fallCount = new Int32Array(count);
  const preorder = new Int32Array(count);
  for (let node = 1; node <= count; node++) {
    const parent = tree.nodeParent[node];
    const position = nodeNextPosition[parent];
    nodeNextPosition[parent] += nodeDescendants[node] + 1;
    nodeNextPosition[node] = position + 1;
    preorder[dropOrder[node - 1]] = position;
    fallCount[dropOrder[node - 1]] = nodeDescendants[node];
  }
  return { fallCount, preorder };
}

function listSupporters(log: SupportLog, dropOrder: Bricks): BrickLists {
  const [end, nodes] = [log.end, log.nodes.values];
  const count = dropOrder.length;
  const start = new Int32Array(count + 1);
  for (let rank = 0; rank < count; rank++) start[dropOrder[rank] + 1] = end[rank + 1] - end[rank];
  accumulate(start);
  const bricks = new Int32Array(start[count]);
  for (let rank = 0; rank < count; rank++) {
    let slot = start[dropOrder[rank]];
    for (let at = end[rank]; at < end[rank + 1]; at++) bricks[slot++] = dropOrder[nodes[at] - 1];
  }
  return { start, bricks };
}

function invert(lists: BrickLists, count: number): BrickLists {
  const start = new Int32Array(count + 1);
  for (let at = 0; at < lists.bricks.length; at++) start[lists.bricks[at] + 1]++;
  accumulate(start);
  const nextSlot = start.slice();
  const bricks = new Int32Array(lists.bricks.length);
  for (let brick = 0; brick < count; brick++) {
    for (let at = lists.start[brick]; at < lists.start[brick + 1]; at++) {
      bricks[nextSlot[lists.bricks[at]]++] = brick;
    }
  }
  return { start, bricks };
}
