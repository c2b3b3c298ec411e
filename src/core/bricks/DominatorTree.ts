import { choose, isLess } from '../masks.ts';
import { scratchInts } from '../scratch.ts';

// A node's fields lie side by side, and a link is the offset of the other node's fields.
const LEVEL = 0;
const PARENT = 1;
const JUMP = 2;
const IS_LEAF = 3;
const FIELDS = 4;

const nodeSpace = scratchInts();

/**
 * A tree in working memory that grows leaf by leaf from its root, node 0. Besides its parent, each
 * node links to an ancestor 1, 3, 7, 15… levels up, so that any climb takes logarithmic time.
 */
export class DominatorTree {
  private readonly nodes: Int32Array;
  private readonly size: number;

  /** Makes room for nodes 1 to `size`. */
  constructor(size: number) {
    this.nodes = nodeSpace(FIELDS * (size + 1));
    this.size = size;
  }

  add(node: number, parentNode: number): void {
    const { nodes } = this;
    const at = FIELDS * node;
    const parent = FIELDS * parentNode;
    const far = nodes[parent + JUMP];
    const farther = nodes[far + JUMP];
    const level = nodes[parent + LEVEL];
    // Two equally long jumps from the parent merge into one. The nearer is never the longer.
    const isUneven = isLess(
      level - nodes[far + LEVEL],
      nodes[far + LEVEL] - nodes[farther + LEVEL],
    );
    nodes[at + LEVEL] = level + 1;
    nodes[at + PARENT] = parent;
    nodes[at + JUMP] = choose(isUneven, parent, farther);
    nodes[at + IS_LEAF] = 1;
    nodes[parent + IS_LEAF] = 0;
  }

  parentOf(node: number): number {
    return this.nodes[FIELDS * node + PARENT] / FIELDS;
  }

  commonAncestor(oneNode: number, otherNode: number): number {
    const { nodes } = this;
    const isSwapped = isLess(nodes[FIELDS * oneNode + LEVEL], nodes[FIELDS * otherNode + LEVEL]);
    let deep = FIELDS * choose(isSwapped, otherNode, oneNode);
    let other = FIELDS * choose(isSwapped, oneNode, otherNode);
    const level = nodes[other + LEVEL];
    while (nodes[deep + LEVEL] > level) {
      const far = nodes[deep + JUMP];
      deep = choose(isLess(nodes[far + LEVEL], level), nodes[deep + PARENT], far);
    }
    while (deep !== other) {
      const link = choose(isLess(0, nodes[deep + JUMP] ^ nodes[other + JUMP]), JUMP, PARENT);
      deep = nodes[deep + link];
      other = nodes[other + link];
    }
    return deep / FIELDS;
  }

  /** A leaf is safe to remove, and a node falls with each of its ancestors but the ground. */
  answers(): { part1: number; part2: number } {
    const { nodes, size } = this;
    let leaves = 0;
    let levels = 0;
    for (let at = FIELDS * size; at > 0; at -= FIELDS) {
      leaves += nodes[at + IS_LEAF];
      levels += nodes[at + LEVEL];
    }
    return { part1: leaves, part2: levels - size };
  }
}
