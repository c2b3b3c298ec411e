import { orderBy } from '../orderBy.ts';
import { GROUND, listOf, type Stack } from './stack.ts';

export type Supports = Pick<Stack, 'settledZ' | 'minZ' | 'maxZ' | 'supporters' | 'preorder'>;

/** The support graph on a grid of slots. There is a row for each height at which a brick starts. */
export interface GraphLayout {
  /** Whether it shows the dominator tree, with a row for each depth instead. */
  isTree: boolean;
  slotCount: number;
  /** The settled z, or the depth, of each row from the ground up. */
  rowZ: Int32Array;
  /** The bricks by row and then by slot, and where each row starts in that list. */
  order: Int32Array;
  rowStart: Int32Array;
  /** By brick. An upright one keeps its slot from `row` to `topRow`, so no edge runs behind it. */
  slot: Int32Array;
  row: Int32Array;
  topRow: Int32Array;
}

/** A brick that spans more rows is drawn this tall, with longer edges. */
export const TALLEST_NODE = 6;

/** A slight pull toward the middle keeps a tall graph from wandering sideways. */
const PULL = 0.06;

/** Works upward, putting each brick as near above the middle of its supporters as there is room. */
export function layOutGraph(stack: Supports): GraphLayout {
  const { settledZ, minZ, maxZ, supporters, preorder } = stack;
  const order = orderBy(settledZ);
  const starts: number[] = [];
  order.forEach((brick, at) => {
    if (at === 0 || settledZ[brick] !== settledZ[order[at - 1]]) starts.push(at);
  });
  const rowZ = Int32Array.from(starts, (start) => settledZ[order[start]]);
  const rowStart = Int32Array.from([...starts, order.length]);
  const [slot, row, topRow] = [0, 0, 0].map(() => new Int32Array(order.length));
  const wanted = new Float64Array(order.length);
  const takenUntilRow = new Map<number, number>();

  for (let level = 0; level < rowZ.length; level++) {
    const bricks = order.subarray(rowStart[level], rowStart[level + 1]);
    for (const brick of bricks) {
      const below = listOf(supporters, brick);
      const middle = below.reduce((sum, other) => sum + slot[other], 0) / (below.length || 1);
      wanted[brick] = middle - Math.sign(middle) * Math.min(Math.abs(middle) * PULL, 0.7);
    }
    bricks.sort((a, b) => wanted[a] - wanted[b] || preorder[a] - preorder[b]);
    const places = spreadOut(Array.from(bricks, (brick) => wanted[brick]));
    // Rows are filled from each side in turn, or the graph would lean the way that bricks give way.
    const way = level % 2 ? 1 : -1;
    let free = -way * Infinity;
    for (let done = 0; done < bricks.length; done++) {
      const at = way > 0 ? done : bricks.length - 1 - done;
      const brick = bricks[at];
      free = way * Math.max(way * free, Math.round(way * places[at] - 0.01));
      while ((takenUntilRow.get(free) ?? -1) >= level) free += way;
      const topZ = settledZ[brick] + maxZ[brick] - minZ[brick];
      let top = level;
      while (top - level + 1 < TALLEST_NODE && rowZ[top + 1] <= topZ) top++;
      if (top > level) takenUntilRow.set(free, top);
      slot[brick] = free;
      row[brick] = level;
      topRow[brick] = top;
      free += way;
    }
  }

  const leftmost = slot.reduce((least, each) => Math.min(least, each), 0);
  const shifted = slot.map((each) => each - leftmost);
  const slotCount = shifted.reduce((most, each) => Math.max(most, each), 0) + 1;
  return { isTree: false, slotCount, rowZ, order, rowStart, slot: shifted, row, topRow };
}

export type Dominators = Pick<Stack, 'dominator' | 'dropOrder' | 'preorder'>;

/** Lays the dominator tree out as a stack of flat bricks, each resting on its dominator alone. */
export function layOutTree({ dominator, dropOrder, preorder }: Dominators): GraphLayout {
  const depth = new Int32Array(dominator.length);
  const start = new Int32Array(dominator.length + 1);
  for (const brick of dropOrder)
    depth[brick] = dominator[brick] === GROUND ? 1 : depth[dominator[brick]] + 1;
  dominator.forEach(
    (parent, brick) => (start[brick + 1] = start[brick] + Number(parent !== GROUND)),
  );
  const supporters = { start, bricks: dominator.filter((parent) => parent !== GROUND) };
  const flat = { settledZ: depth, minZ: depth, maxZ: depth };
  return { ...layOutGraph({ ...flat, supporters, preorder }), isTree: true };
}

/** The places nearest to the rising `wanted` ones that are at least 1 apart: crowds merge and centre. */
function spreadOut(wanted: number[]): number[] {
  const crowds: { size: number; start: number }[] = [];
  for (const place of wanted) {
    let crowd = { size: 1, start: place };
    for (let last; (last = crowds.at(-1)) && last.start + last.size > crowd.start; crowds.pop()) {
      const size = last.size + crowd.size;
      const start = (last.start * last.size + (crowd.start - last.size) * crowd.size) / size;
      crowd = { size, start };
    }
    crowds.push(crowd);
  }
  return crowds.flatMap(({ size, start }) => Array.from({ length: size }, (_, at) => start + at));
}
