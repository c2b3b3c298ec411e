import { InputError } from '../input/InputError.ts';
import { LIMITS } from '../input/limits.ts';
import { sortByHeight } from './dropOrder.ts';
import { scratchInts } from './scratch.ts';
import { formatBrick, type Snapshot } from './stack.ts';

/** Node 0 is the ground and node n the nth brick to land. The arrays are working memory. */
export interface Pile {
  part1: number;
  part2: number;
  /** The brick of node n is `dropOrder[n - 1]`. */
  dropOrder: Int32Array;
  nodeTop: Int32Array;
  nodeParent: Int32Array;
}

/** Told, as each brick lands, that it rests on the first `count` of `nodes`. */
type LandingListener = (nodes: Int32Array, count: number) => void;

/** The line on which a brick stands in the text as given. */
export type LineOf = (brick: number) => number;

const memory = Array.from({ length: 7 }, scratchInts);
const supporters = new Int32Array(LIMITS.footprintSide);

export function settle(bricks: Snapshot, lineOf: LineOf, onLanding?: LandingListener): Pile {
  const { count, width, depth, minX, minY, minZ, maxX, maxY, maxZ } = bricks;
  const dropOrder = sortByHeight(bricks);
  const columnNode = memory[0](width * depth);
  if (columnNode.length <= 1 << 13) columnNode.fill(0, 0, width * depth);
  const nodeTop = memory[1](count + 1);
  const nodeStartTop = memory[2](count + 1);
  const parent = memory[3](count + 1);
  const level = memory[4](count + 1);
  const jump = memory[5](count + 1);
  const isNeeded = memory[6](count + 1);
  let part1 = count;
  let part2 = 0;
  isNeeded[0] = 1;
  for (let node = 1; node <= count; node++) {
    const brick = dropOrder[node - 1];
    const z = minZ[brick];
    const step = maxX[brick] > minX[brick] ? 1 : width;
    const last = maxY[brick] * width + maxX[brick];
    let floor = 0;
    let found = 0;
    for (let column = minY[brick] * width + minX[brick]; column <= last; column += step) {
      const below = columnNode[column];
      columnNode[column] = node;
      if (nodeStartTop[below] >= z) throw overlap(bricks, dropOrder[below - 1], brick, lineOf);
      const top = nodeTop[below];
      if (top > floor) {
        floor = top;
        supporters[0] = below;
        found = 1;
      } else if (top === floor && found > 0 && below !== supporters[found - 1]) {
        supporters[found++] = below;
      }
    }
    onLanding?.(supporters, found);
    let above = found > 0 ? supporters[0] : 0;
    for (let index = 1; index < found; index++) {
      above = commonAncestor(parent, level, jump, above, supporters[index]);
    }
    nodeStartTop[node] = maxZ[brick];
    nodeTop[node] = floor + 1 + maxZ[brick] - z;
    parent[node] = above;
    level[node] = level[above] + 1;
    const far = jump[above];
    jump[node] = level[above] - level[far] === level[far] - level[jump[far]] ? jump[far] : above;
    isNeeded[node] = 0;
    part1 -= 1 - isNeeded[above];
    isNeeded[above] = 1;
    part2 += level[above];
  }
  return { part1, part2, dropOrder, nodeTop, nodeParent: parent };
}

function commonAncestor(
  parent: Int32Array,
  level: Int32Array,
  jump: Int32Array,
  a: number,
  b: number,
): number {
  if (level[a] < level[b]) [a, b] = [b, a];
  while (level[a] > level[b]) a = level[jump[a]] < level[b] ? parent[a] : jump[a];
  while (a !== b) {
    const next = jump[a] === jump[b] ? parent : jump;
    a = next[a];
    b = next[b];
  }
  return a;
}

function overlap(bricks: Snapshot, one: number, other: number, lineOf: LineOf): InputError {
  const [earlier, later] = [Math.min(one, other), Math.max(one, other)];
  const name = (brick: number): string => `${formatBrick(bricks, brick)} on line ${lineOf(brick)}`;
  return new InputError(`Brick ${name(later)} overlaps brick ${name(earlier)}.`, later + 1, 1);
}
