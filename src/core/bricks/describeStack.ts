import { IntList } from '../IntList.ts';
import type { DominatorTree } from './DominatorTree.ts';
import type { Pile } from './settle.ts';
import { GROUND, type BrickLists, type Snapshot, type Stack } from './stack.ts';

/** Collects what each brick lands on, in drop order and as nodes of the pile. */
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

/** Restates a pile by position in the input, in arrays of its own. */
export function describeStack(snapshot: Snapshot, pile: Pile, log: SupportLog): Stack {
  const { count, minZ, maxZ } = snapshot;
  const dropOrder = pile.dropOrder.slice(0, count);
  const settledZ = new Int32Array(count);
  const dominator = new Int32Array(count);
  let snapshotHeight = 0;
  let settledHeight = 0;
  for (let node = 1; node <= count; node++) {
    const brick = dropOrder[node - 1];
    const parent = pile.tree.parentOf(node);
    settledZ[brick] = pile.nodeTop[node] - (maxZ[brick] - minZ[brick]);
    dominator[brick] = parent === 0 ? GROUND : dropOrder[parent - 1];
    snapshotHeight = Math.max(snapshotHeight, maxZ[brick]);
    settledHeight = Math.max(settledHeight, pile.nodeTop[node]);
  }
  const supporters = listSupporters(log, dropOrder);
  return {
    ...snapshot,
    ...measureSubtrees(pile.tree, dropOrder),
    snapshotHeight,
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
  dropOrder: Int32Array,
): Pick<Stack, 'fallCount' | 'preorder'> {
  const count = dropOrder.length;
  const descendants = new Int32Array(count + 1);
  for (let node = count; node > 0; node--)
    descendants[tree.parentOf(node)] += descendants[node] + 1;
  const nextPosition = new Int32Array(count + 1);
  const fallCount = new Int32Array(count);
  const preorder = new Int32Array(count);
  for (let node = 1; node <= count; node++) {
    const parent = tree.parentOf(node);
    const position = nextPosition[parent];
    nextPosition[parent] += descendants[node] + 1;
    nextPosition[node] = position + 1;
    preorder[dropOrder[node - 1]] = position;
    fallCount[dropOrder[node - 1]] = descendants[node];
  }
  return { fallCount, preorder };
}

function listSupporters(log: SupportLog, dropOrder: Int32Array): BrickLists {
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

function accumulate(sizes: Int32Array): void {
  for (let index = 1; index < sizes.length; index++) sizes[index] += sizes[index - 1];
}
