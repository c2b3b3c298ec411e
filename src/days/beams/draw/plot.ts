import type { Grid } from '../../../core/beams/grid.ts';
import {
  beamOf,
  COLUMN_STEP,
  directionOfBeam,
  ROW_STEP,
  tileOfBeam,
} from '../../../core/beams/rules.ts';
import { project, type Camera, type Projection } from '../../../ui/canvas/camera.ts';
import type { Pen } from '../../../ui/canvas/pen.ts';
import type { Frame } from '../../../ui/canvas/picture.ts';
import type { ViewPoint } from '../../../ui/canvas/spaces.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { LOOKS, type Look } from './look.ts';
import { worldOf, type GridView } from './world.ts';

/** Below this many device pixels a tile, the grid is one image, and nothing is drawn tile by tile. */
const NEAR_UNIT = 2.4;
/** So that a frame's cost is bounded on a large screen too. */
const MOST_NEAR_TILES = 45_000;

/** Where a grid is being drawn, and which tiles of it show, with one to spare all round. */
export interface Plot extends Frame, GridView, Projection {
  pen: Pen;
  look: Look;
  grid: Grid;
  firstRow: number;
  endRow: number;
  firstColumn: number;
  endColumn: number;
  /** Whether tiles are large enough to draw one by one. */
  near: boolean;
}

/** Without a camera the whole grid fills the frame. */
export function plotOf(pen: Pen, frame: Frame, grid: Grid, camera: Camera | null = null): Plot {
  const projection = project(worldOf(grid, frame.without), frame, camera);
  const { unit } = projection;
  const left = snap(projection.left, frame);
  const top = snap(projection.top, frame);
  const firstRow = clamp(Math.floor(-top / unit) - 1, 0, grid.height);
  const endRow = clamp(Math.ceil((frame.height - top) / unit) + 1, 0, grid.height);
  const firstColumn = clamp(Math.floor(-left / unit) - 1, 0, grid.width);
  const endColumn = clamp(Math.ceil((frame.width - left) / unit) + 1, 0, grid.width);
  const shown = (endRow - firstRow) * (endColumn - firstColumn);
  const near = unit * frame.scale >= NEAR_UNIT && shown <= MOST_NEAR_TILES;
  const look = LOOKS[frame.palette.scheme];
  const tiles = { firstRow, endRow, firstColumn, endColumn };
  return { ...frame, ...tiles, pen, look, grid, left, top, unit, near };
}

/** The nearest boundary between device pixels. */
export function snap(position: number, { scale }: Frame): number {
  return Math.round(position * scale) / scale;
}

/** The middle of a beam's tile, moved `ahead` tiles in its direction. */
export function beamPoint({ grid, left, top, unit }: Plot, beam: number, ahead = 0): ViewPoint {
  const tile = tileOfBeam(beam);
  return {
    x: left + ((tile % grid.width) + 0.5 + COLUMN_STEP[directionOfBeam(beam)] * ahead) * unit,
    y: top + (Math.floor(tile / grid.width) + 0.5 + ROW_STEP[directionOfBeam(beam)] * ahead) * unit,
  };
}

export function tileMiddle(plot: Plot, tile: number): ViewPoint {
  return beamPoint(plot, beamOf(tile, 0));
}

export function isInView({ width, height, unit }: Plot, { x, y }: ViewPoint): boolean {
  return x > -unit && y > -unit && x < width + unit && y < height + unit;
}

export function forEachTile(plot: Plot, visit: (tile: number) => void): void {
  for (let row = plot.firstRow; row < plot.endRow; row++) {
    const first = row * plot.grid.width;
    for (let tile = first + plot.firstColumn; tile < first + plot.endColumn; tile++) visit(tile);
  }
}

/**
 * Adds a triangle to the path, pointing in `direction` with its tip at `tip`.
 * It is left open, as closing thousands is slow and filling needs none.
 */
export function arrowhead(pen: Pen, tip: ViewPoint, direction: number, length: number): void {
  const [dx, dy] = [COLUMN_STEP[direction] * length, ROW_STEP[direction] * length];
  pen.moveTo(tip.x, tip.y);
  pen.lineTo(tip.x - dx - dy * 0.55, tip.y - dy + dx * 0.55);
  pen.lineTo(tip.x - dx * 0.72, tip.y - dy * 0.72);
  pen.lineTo(tip.x - dx + dy * 0.55, tip.y - dy - dx * 0.55);
}
