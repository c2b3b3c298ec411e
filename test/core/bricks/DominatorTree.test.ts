import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DominatorTree, ROOT } from '../../../src/core/bricks/DominatorTree.ts';
import { Scratch } from '../../../src/core/Scratch.ts';

/** Each node hangs a few nodes back, so that the trees are deep and have branches. */
const trees = fc.array(fc.nat(3), { minLength: 1, maxLength: 200, size: 'max' }).map(grow);

function grow(nodesBack: number[]) {
  const tree = new DominatorTree(nodesBack.length, new Scratch());
  nodesBack.forEach((back, previous) => tree.add(previous + 1, Math.max(ROOT, previous - back)));
  return tree;
}

const wayToRoot = (tree: DominatorTree, node: number): number[] =>
  node === ROOT ? [ROOT] : [node, ...wayToRoot(tree, tree.nodeParent[node])];

/** The last term when a depth is written greedily as a sum of 1, 3, 7, 15… */
function jumpLength(depth: number): number {
  const term = 2 ** Math.floor(Math.log2(depth + 1)) - 1;
  return term === depth ? term : jumpLength(depth - term);
}

test('every jump link leads to the ancestor that the skew-binary pattern gives', () => {
  fc.assert(
    fc.property(trees, (tree) => {
      const ways = [...tree.nodeJump.keys()].map((node) => wayToRoot(tree, node));
      expect([...tree.nodeDepth]).toEqual(ways.map((way) => way.length - 1));
      expect([...tree.nodeJump]).toEqual(ways.map((way) => way[jumpLength(way.length - 1)]));
    }),
  );
});

test('the common ancestor is the first node on both ways to the root', () => {
  fc.assert(
    fc.property(trees, fc.nat(), fc.nat(), (tree, ...picks) => {
      const [one, other] = picks.map((pick) => pick % tree.nodeDepth.length);
      const shared = new Set(wayToRoot(tree, other));
      const first = wayToRoot(tree, one).find((node) => shared.has(node));
      expect(tree.commonAncestor(one, other)).toBe(first);
    }),
  );
});
