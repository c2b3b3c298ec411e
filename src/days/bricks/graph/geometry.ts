import { bisectLeft } from 'd3-array';
import { TALLEST_NODE, type GraphLayout } from '../../../core/bricks/graphLayout.ts';
import { toWorld, type Projection, type World } from '../../../ui/canvas/camera.ts';
import { clamp } from '../../../ui/maths.ts';
import { memoEach } from '../../../ui/memo.ts';
import type { Point, Size } from '../../../ui/canvas/pen.ts';

// In the graph's world a slot is 1 wide, and y runs down to the ground.

export const ROW_PITCH = 1.15;
const READABLE_UNIT = 42;
const LARGEST_FITTED_UNIT = 104;

export function rowY({ rowZ }: GraphLayout, row: number): number {
  return (rowZ.length - row - 0.5) * ROW_PITCH;
}

export function rowAt({ rowZ }: GraphLayout, y: number): number {
  return rowZ.length - 0.5 - y / ROW_PITCH;
}

export function groundY(layout: GraphLayout): number {
  return rowY(layout, -0.8);
}

export function middleOf(layout: GraphLayout, brick: number): Point {
  return { x: layout.slot[brick] + 0.5, y: rowY(layout, layout.row[brick]) };
}

/** It opens with readable labels: on `brick`, or else on the ground. */
export function worldOf(layout: GraphLayout, brick: number | null): World {
  const [width, height] = [layout.slotCount, groundY(layout) + 0.3];
  const fitScale = (view: Size): number =>
    clamp(
      Math.min((view.width - 130) / width, (view.height - 30) / height),
      1e-9,
      LARGEST_FITTED_UNIT,
    );
  return {
    width,
    height,
    fitScale,
    closestScale: 160,
    home(view) {
      const zoom = Math.max(1, (view.width < 500 ? 30 : READABLE_UNIT) / fitScale(view));
      const reach = {
        x: view.width / 2 / (zoom * fitScale(view)),
        y: view.height / 2 / (zoom * fitScale(view)),
      };
      const { x, y } =
        brick === null ? { x: middleOfRow(layout, 4), y: height } : middleOf(layout, brick);
      const inside = (at: number, end: number, half: number): number =>
        2 * half > end ? end / 2 : clamp(at, half - 1.6, end - half + 0.3);
      return { x: inside(x, width, reach.x), y: inside(y, height, reach.y), zoom };
    },
  };
}

function middleOfRow({ order, rowStart, slot, rowZ }: GraphLayout, wanted: number): number {
  const row = Math.min(wanted, rowZ.length - 1);
  return row < 0 ? 0 : slot[order[(rowStart[row] + rowStart[row + 1]) >> 1]] + 0.5;
}

/** The bricks in a rectangle of the world, thinned out evenly to about `most`. */
export function bricksWithin(
  layout: GraphLayout,
  from: Point,
  to: Point,
  most = Infinity,
): number[] {
  const { order, rowStart, rowZ } = layout;
  const firstRow = Math.max(0, Math.floor(rowAt(layout, to.y)) - TALLEST_NODE);
  const lastRow = Math.min(rowZ.length - 1, Math.ceil(rowAt(layout, from.y)) + 1);
  const rowStride = Math.max(1, Math.ceil((4 * (lastRow - firstRow)) / most));
  const slots = slotsInOrder(layout);
  const spans: [number, number][] = [];
  for (let row = firstRow; row <= lastRow; row += rowStride) {
    const find = (x: number): number => bisectLeft(slots, x, rowStart[row], rowStart[row + 1]);
    spans.push([find(from.x - 1), find(to.x)]);
  }
  const total = spans.reduce((sum, [start, end]) => sum + end - start, 0);
  const stride = Math.max(1, Math.ceil(total / most));
  const bricks: number[] = [];
  for (const [start, end] of spans)
    for (let at = start; at < end; at += stride) bricks.push(order[at]);
  return bricks;
}

const slotsInOrder = memoEach(({ order, slot }: GraphLayout) => order.map((brick) => slot[brick]));

export function brickAt(layout: GraphLayout, projection: Projection, at: Point): number | null {
  const point = toWorld(projection, at);
  const found = bricksWithin(layout, point, point).find(
    (brick) =>
      point.y < rowY(layout, layout.row[brick] - 0.4) &&
      point.y > rowY(layout, layout.topRow[brick] + 0.4),
  );
  return found ?? null;
}
