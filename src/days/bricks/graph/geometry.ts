import { bisectLeft, bisectRight, least } from 'd3-array';
import { TALLEST_NODE, type GraphLayout } from '../../../core/bricks/graphLayout.ts';
import type { Brick, Rank } from '../../../core/bricks/numbering.ts';
import type { Stack } from '../../../core/bricks/stack.ts';
import { wholeOf, type Projection, type World } from '../../../ui/canvas/camera.ts';
import { between, clamp, progress } from '../../../ui/helpers/maths.ts';
import { memoEach, memoLast } from '../../../ui/helpers/memo.ts';
import type { Size } from '../../../ui/canvas/pen.ts';
import type { ViewPoint, WorldPoint } from '../../../ui/canvas/spaces.ts';

// In the graph's world a slot is 1 wide, and y runs down to the ground.

export const ROW_PITCH = 1.15;
export const READABLE_UNIT = 42;
/** So few are best seen all at once. */
const FEW_BRICKS = 12;
const LARGEST_FITTED_UNIT = 104;
const WIDEST_STRETCHED_SLOT = 21;
/** In pixels, on both sides together. */
const ROOM_FOR_AXES = 130;

export interface GraphProjection extends Projection {
  /** In pixels. Rows go by `unit`. */
  slotWidth: number;
}

function leastSlotWidth({ slotCount }: GraphLayout, view: Size): number {
  return clamp((view.width - ROOM_FOR_AXES) / slotCount, 0, WIDEST_STRETCHED_SLOT);
}

/** From afar a tall graph would be a thin line, so it keeps its width, and only its rows close up. */
export function keepingWidth(
  layout: GraphLayout,
  view: Size,
  { left, top, unit }: Projection,
): GraphProjection {
  const slotWidth = Math.max(unit, leastSlotWidth(layout, view));
  return { left: left - ((slotWidth - unit) * layout.slotCount) / 2, top, unit, slotWidth };
}

export function graphPointAt(
  { left, top, unit, slotWidth }: GraphProjection,
  at: ViewPoint,
): WorldPoint {
  return { x: (at.x - left) / slotWidth, y: (at.y - top) / unit };
}

export function rowY({ rowZ }: GraphLayout, row: number): number {
  return (rowZ.length - row - 0.5) * ROW_PITCH;
}

export function rowAt({ rowZ }: GraphLayout, y: number): number {
  return rowZ.length - 0.5 - y / ROW_PITCH;
}

export function groundY(layout: GraphLayout): number {
  return rowY(layout, -0.8);
}

export function middleOf(layout: GraphLayout, brick: Brick): WorldPoint {
  return { x: layout.slot[brick] + 0.5, y: rowY(layout, layout.row[brick]) };
}

/** Where to look for a brick: at it, unless half the view would then be under the ground. */
export function aimAt(layout: GraphLayout, brick: Brick, viewHeight: number): WorldPoint {
  const { x, y } = middleOf(layout, brick);
  return { x, y: Math.min(y, groundY(layout) - viewHeight / 4) };
}

/** It opens with readable labels: on `brick`, or else on the ground. */
export function worldOf(layout: GraphLayout, brick: Brick | null, hasAxes: boolean): World {
  const [width, height] = [layout.slotCount, groundY(layout) + 0.3];
  const margin = hasAxes ? ROOM_FOR_AXES : 36;
  const fitScale = (view: Size): number =>
    clamp(
      Math.min((view.width - margin) / width, (view.height - 30) / height),
      1e-9,
      LARGEST_FITTED_UNIT,
    );
  return {
    width,
    height,
    fitScale,
    closestScale: 160,
    stretchedBelow: (view) => leastSlotWidth(layout, view),
    home(view) {
      const readable = view.width < 500 ? 30 : READABLE_UNIT;
      if (fitScale(view) >= readable || layout.order.length <= FEW_BRICKS) return wholeOf(this);
      const zoom = readable / fitScale(view);
      if (brick !== null) return { ...aimAt(layout, brick, view.height / readable), zoom };
      const x = width * readable < view.width - margin ? width / 2 : middleOfRow(layout, 4);
      return { x, y: Math.max(height / 2, height + 0.3 - view.height / 2 / readable), zoom };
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
  from: WorldPoint,
  to: WorldPoint,
  most = Infinity,
): Brick[] {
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
  const bricks: Brick[] = [];
  for (const [start, end] of spans)
    for (let at = start; at < end; at += stride) bricks.push(order[at]);
  return bricks;
}

const slotsInOrder = memoEach(({ order, slot }: GraphLayout) => order.map((brick) => slot[brick]));

/** The node under a point, or else the nearest within `reach` pixels, as for a finger. */
export function brickAt(
  layout: GraphLayout,
  projection: GraphProjection,
  at: ViewPoint,
  reach = 0,
): Brick | null {
  const { x, y } = graphPointAt(projection, at);
  const slack = reach / projection.unit;
  const distanceTo = (brick: Brick): number => {
    const [west, north] = [layout.slot[brick], rowY(layout, layout.topRow[brick] + 0.4)];
    const south = rowY(layout, layout.row[brick] - 0.4);
    return Math.hypot(x - clamp(x, west, west + 1), y - clamp(y, north, south));
  };
  const near = bricksWithin(
    layout,
    { x: x - slack, y: y - slack },
    { x: x + slack, y: y + slack },
    2500,
  );
  const nearest = least(near, distanceTo);
  return nearest !== undefined && distanceTo(nearest) <= slack ? nearest : null;
}

/** For each row, the first rank at which a brick lands in it or above it. */
const firstRanks = memoLast(({ dropOrder }: Stack, { row }: GraphLayout): Rank[] => {
  const ranks: Rank[] = [];
  dropOrder.forEach((brick, rank) => {
    while (ranks.length <= row[brick]) ranks.push(rank);
  });
  return ranks;
});

/** The top of the graph when so many bricks have landed, moving smoothly from row to row. */
export function frontAt(stack: Stack, layout: GraphLayout, landed: number): WorldPoint {
  const ranks = firstRanks(stack, layout);
  if (ranks.length === 0) return { x: 0, y: 0 };
  const row = Math.max(0, bisectRight(ranks, landed) - 1);
  const [first, next] = [ranks[row], ranks[row + 1] ?? ranks[row]];
  const [from, to] = [row, Math.min(row + 1, ranks.length - 1)].map((each) => ({
    x: middleOfRow(layout, each),
    y: rowY(layout, each),
  }));
  const share = progress(landed, first, next);
  return { x: between(from.x, to.x, share), y: between(from.y, to.y, share) };
}
