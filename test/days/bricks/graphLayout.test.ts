import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutGraph, layOutTree } from '../../../src/core/bricks/graphLayout.ts';
import { bricks } from '../../../src/core/bricks/puzzle.ts';
import { listOf } from '../../../src/core/bricks/stack.ts';
import { orderBy } from '../../../src/core/orderBy.ts';
import {
  brickAt,
  middleOf,
  keepingWidth,
  worldOf,
} from '../../../src/days/bricks/graph/geometry.ts';
import { project } from '../../../src/ui/canvas/camera.ts';
import { stacks } from './stacks.ts';

test('each brick has a place of its own, in the row of its height and above its supporters', () => {
  fc.assert(
    fc.property(stacks, ({ result: { stack } }) => {
      const { order, slot, row, topRow, rowZ, slotCount } = layOutGraph(stack);
      const cells = [...order].flatMap((brick) =>
        Array.from(
          { length: topRow[brick] - row[brick] + 1 },
          (_, up) => (row[brick] + up) * slotCount + slot[brick],
        ),
      );
      expect(new Set(cells).size).toBe(cells.length);
      expect([...order]).toEqual(
        [...stack.dropOrder].toSorted((a, b) => row[a] - row[b] || slot[a] - slot[b]),
      );
      expect(row.map((each) => rowZ[each])).toEqual(stack.settledZ);
      expect(Math.min(...slot)).toBeGreaterThanOrEqual(0);
      expect(
        order.every((brick) =>
          listOf(stack.supporters, brick).every((below) => topRow[below] < row[brick]),
        ),
      ).toBe(true);
    }),
  );
});

test('in the tree, each brick is one row above its dominator, and no edges cross', () => {
  fc.assert(
    fc.property(stacks, ({ result: { stack } }) => {
      const { order, slot, row } = layOutTree(stack);
      expect(row).toEqual(stack.dominator.map((parent) => (row[parent] ?? -1) + 1));
      const parentSlot = (at) => slot[stack.dominator[order[at]]] ?? 0;
      const crosses = (brick, at) =>
        row[brick] === row[order[at - 1]] && parentSlot(at) < parentSlot(at - 1);
      expect(order.some(crosses)).toBe(false);
    }),
  );
});

test('orderBy is a stable sort, also of negative and large keys', () => {
  const key = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -1e9, max: 1e9 }));
  fc.assert(
    fc.property(fc.array(key), (keys) => {
      expect([...orderBy(Int32Array.from(keys))]).toEqual(
        [...keys.keys()].toSorted((a, b) => keys[a] - keys[b]),
      );
    }),
  );
});

test('from afar a real graph keeps its width and stays centred, and its bricks can be picked', () => {
  const layout = layOutGraph(bricks.analyse(bricks.samples['real-size']()).finish().stack);
  const view = { width: 800, height: 600 };
  for (const zoom of [1, 2, 4]) {
    const flat = project(worldOf(layout, null, true), view, { x: 0, y: 50, zoom });
    const projection = keepingWidth(layout, view, flat);
    const { left, top, unit, slotWidth } = projection;
    expect(layout.slotCount * slotWidth).toBeGreaterThan(view.width / 2);
    expect(left + (layout.slotCount * slotWidth) / 2).toBeCloseTo(view.width / 2);
    const { x, y } = middleOf(layout, 700);
    expect(brickAt(layout, projection, { x: left + x * slotWidth, y: top + y * unit })).toBe(700);
  }
});
