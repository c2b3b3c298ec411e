import type { GridSize, TilePosition } from '../../../core/beams/grid.ts';
import type { World } from '../../../ui/canvas/camera.ts';
import type { Size } from '../../../ui/canvas/pen.ts';
import type { Overlay } from '../../../ui/canvas/picture.ts';
import type { WorldPoint } from '../../../ui/canvas/spaces.ts';
import { clamp } from '../../../ui/helpers/maths.ts';

// Outwards from the grid, in pixels: a gap for the exits, the bars, the star, and the numbers.
export const BAR_GAP = 6;
const STAR_ROOM = 9;
const NUMBER_ROOM = 16;
/** Without bars there is only the entry's arrow. */
const ARROW_ROOM = 14;

/** From this many pixels a tile, the grid shows its lines and numbers. */
export const RULED_UNIT = 14;
const LARGEST_FITTED_TILE = 96;

/** Where a grid is drawn. On screen the picture comes first, and numbers wait for large tiles. */
export interface GridView extends Size {
  alwaysNumbered?: boolean;
}

export function longestBar({ width, height }: Size): number {
  return clamp(Math.floor(Math.min(width, height) / 30), 10, 32);
}

/** How far outside the grid its numbers start. */
export function rimOf(view: Size, without: Overlay[] = []): number {
  return without.includes('entryBars') ? ARROW_ROOM : BAR_GAP + longestBar(view) + STAR_ROOM;
}

export function hasNumbers(view: GridView, unit: number, without: Overlay[] = []): boolean {
  return (view.alwaysNumbered || unit >= RULED_UNIT) && !without.includes('axes');
}

/** How many times a view is too large for a tiny grid to fill it. At least 1. */
export function oversize({ width, height }: GridSize, view: Size): number {
  const filled = (tiles: number): number =>
    tiles * LARGEST_FITTED_TILE + 2 * (rimOf(view) + NUMBER_ROOM);
  return Math.max(1, Math.min(view.width / filled(width), view.height / filled(height)));
}

/** The grid in units of one tile. */
export function worldOf({ width, height }: GridSize, without: Overlay[] = []): World {
  return {
    width,
    height,
    closestScale: 128,
    fitScale(view): number {
      const within = (margin: number): number =>
        Math.min((view.width - 2 * margin) / width, (view.height - 2 * margin) / height);
      const rim = rimOf(view, without);
      const numbered = hasNumbers(view, within(rim), without);
      return clamp(within(numbered ? rim + NUMBER_ROOM : rim), 1e-6, LARGEST_FITTED_TILE);
    },
  };
}

export function middleOf({ row, column }: TilePosition): WorldPoint {
  return { x: column + 0.5, y: row + 0.5 };
}

export function tileAt({ x, y }: WorldPoint): TilePosition {
  return { row: Math.floor(y), column: Math.floor(x) };
}
