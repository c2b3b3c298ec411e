import { choose } from '../choose.ts';
import type { Scratch } from '../Scratch.ts';

export const ROOT = 0;

/**
 * A tree that grows leaf by leaf. Besides its parent, each node links to an ancestor 1, 3, 7, 15…
 * levels up, so that any climb takes logarithmic time.
 *
 *     depth            1  2  3  4  5  6  7  8  9  10
 *     its jump's depth 0  1  0  3  4  3  0  7  8  7
 */
export class DominatorTree {
  readonly nodeDepth: Int32Array;
  readonly nodeParent: Int32Array;
  readonly nodeJump: Int32Array;
  private readonly nodeHasChild: Int32Array;

  /** Makes room for nodes 1 to `size`. */
  constructor(size: number, scratch: Scratch) {
    this.nodeDepth = scratch.zeros(size + 1);
    this.nodeParent = scratch.zeros(size + 1);
    this.nodeJump = scratch.zeros(size + 1);
    this.nodeHasChild = scratch.zeros(size + 1);
  }

  add(node: number, parent: number): void {
    const { nodeDepth, nodeJump } = this;
    const once = nodeJump[parent];
    const twice = nodeJump[once];
    // Two equally long jumps from the parent merge into one.
    const merges = nodeDepth[parent] - nodeDepth[once] === nodeDepth[once] - nodeDepth[twice];
    nodeJump[node] = choose(merges, twice, parent);
    nodeDepth[node] = nodeDepth[parent] + 1;
    this.nodeParent[node] = parent;
    this.nodeHasChild[parent] = 1;
  }

  commonAncestor(one: number, other: number): number {
    const depth = Math.min(this.nodeDepth[one], this.nodeDepth[other]);
    one = this.ancestorAt(one, depth);
    other = this.ancestorAt(other, depth);
    const { nodeParent, nodeJump } = this;
    while (one !== other) {
      // Jumps that land together may have passed the meeting point.
      const nodeNext = nodeJump[one] === nodeJump[other] ? nodeParent : nodeJump;
      one = nodeNext[one];
      other = nodeNext[other];
    }
    return one;
  }

  /** A leaf is safe to remove, and a node falls with each of its ancestors but the ground. */
  answers(): { part1: number; part2: number } {
    const { nodeDepth, nodeHasChild } = this;
    let part1 = 0;
    let part2 = 0;
    for (let node = 1; node < nodeDepth.length; node++) {
      part1 += 1 - nodeHasChild[node];
      part2 += nodeDepth[node] - 1;
    }
    return { part1, part2 };
  }

  private ancestorAt(node: number, depth: number): number {
    const { nodeDepth, nodeParent, nodeJump } = this;
    while (nodeDepth[node] > depth) {
      node = nodeDepth[nodeJump[node]] < depth ? nodeParent[node] : nodeJump[node];
    }
    return node;
  }
}
