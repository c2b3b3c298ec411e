import type { GridSize } from '../../../core/beams/grid.ts';
import { COLUMN_STEP, ROW_STEP } from '../../../core/beams/rules.ts';
import type { Projection } from '../../../ui/canvas/camera.ts';
import { clamp } from '../../../ui/maths.ts';
import type { Pen, Point } from '../../../ui/canvas/pen.ts';
import type { Frame } from '../../../ui/canvas/picture.ts';

/** Below this many pixels a tile, the grid is one image, and nothing is drawn tile by tile. */
const NEAR_UNIT = 3;

/** Where the grid is being drawn, and which tiles of it show, with one to spare all round. */
export interface Sheet extends Frame, Projection {
  pen: Pen;
  grid: GridSize;
  firstRow: number;
  endRow: number;
  firstColumn: number;
  endColumn: number;
  /** Whether tiles are large enough to draw one by one. */
  near: boolean;
}

/** So that a frame's cost is bounded on a large screen too. */
const MOST_NEAR_TILES = 60_000;

export function sheetOf(pen: Pen, frame: Frame, projection: Projection, grid: GridSize): Sheet {
  const { unit } = projection;
  const left = snap(projection.left, frame);
  const top = snap(projection.top, frame);
  const firstRow = clamp(Math.floor(-top / unit) - 1, 0, grid.height);
  const endRow = clamp(Math.ceil((frame.height - top) / unit) + 1, 0, grid.height);
  const firstColumn = clamp(Math.floor(-left / unit) - 1, 0, grid.width);
  const endColumn = clamp(Math.ceil((frame.width - left) / unit) + 1, 0, grid.width);
  const shown = (endRow - firstRow) * (endColumn - firstColumn);
  const near = unit * frame.scale >= NEAR_UNIT && shown <= MOST_NEAR_TILES;
  return { ...frame, pen, grid, left, top, unit, firstRow, endRow, firstColumn, endColumn, near };
}

/** The nearest boundary between device pixels. */
export function snap(position: number, { scale }: Frame): number {
  return Math.round(position * scale) / scale;
}

/** The middle of a beam's tile, moved `ahead` tiles in its direction. */
export function beamPoint({ grid, left, top, unit }: Sheet, beam: number, ahead = 0): Point {
  const tile = beam >> 2;
  return {
    x: left + ((tile % grid.width) + 0.5 + COLUMN_STEP[beam & 3] * ahead) * unit,
    y: top + (Math.floor(tile / grid.width) + 0.5 + ROW_STEP[beam & 3] * ahead) * unit,
  };
}

export function isOnSheet({ width, height, unit }: Sheet, { x, y }: Point): boolean {
  return x > -unit && y > -unit && x < width + unit && y < height + unit;
}

/**
 * Adds a triangle to the path, pointing in `direction` with its tip at `tip`.
 * It is left open, as closing thousands is slow and filling needs none.
 */
export function arrowhead(pen: Pen, tip: Point, direction: number, length: number): void {
  const [dx, dy] = [COLUMN_STEP[direction] * length, ROW_STEP[direction] * length];
  pen.moveTo(tip.x, tip.y);
  pen.lineTo(tip.x - dx - dy * 0.6, tip.y - dy + dx * 0.6);
  pen.lineTo(tip.x - dx + dy * 0.6, tip.y - dy - dx * 0.6);
}
