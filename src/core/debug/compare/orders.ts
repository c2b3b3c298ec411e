// The orders in which programs keep their bricks.
import { groups, range, sort } from 'd3-array';
import type { Brick } from '../../bricks/numbering.ts';
import type { Stack } from '../../bricks/stack.ts';

export interface Order {
  name: string;
  /** The bricks, in runs. Within a run they may come in any order, as after an unstable sort. */
  runs: Brick[][];
}

type Key = (brick: Brick) => number;

const singly = (name: string, bricks: Brick[]): Order => ({
  name,
  runs: bricks.map((brick) => [brick]),
});

function heights({ minZ, maxZ, settledZ }: Stack): [name: string, height: Key][] {
  return [
    ['drop order', (brick) => minZ[brick]],
    ['order of their tops', (brick) => maxZ[brick]],
    ['order of their middles', (brick) => minZ[brick] + maxZ[brick]],
    ['settled order', (brick) => settledZ[brick]],
    ['order of their settled tops', (brick) => settledZ[brick] + maxZ[brick] - minZ[brick]],
  ];
}

/** Orders that leave no doubt about any brick, the file's first. */
export function* exactOrders(stack: Stack): Generator<Order> {
  const [inFile, asDropped] = [range(stack.count), [...stack.dropOrder]];
  yield singly('file order', inFile);
  const byCorner = sort(
    inFile,
    (brick) => stack.minX[brick],
    (brick) => stack.minY[brick],
  );
  for (const [name, height] of heights(stack)) {
    yield singly(name, sort(inFile, height));
    yield singly(`${name}, ties in drop order`, sort(asDropped, height));
    yield singly(`${name}, ties by x and y`, sort(byCorner, height));
  }
  yield singly('reverse file order', inFile.toReversed());
  yield singly('reverse drop order', asDropped.toReversed());
}

export function looseOrders(stack: Stack): Order[] {
  return heights(stack).map(([name, height]) => ({
    name: `${name}, ties in any order`,
    runs: groups(sort(range(stack.count), height), height).map(([, bricks]) => bricks),
  }));
}
