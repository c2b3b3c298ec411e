import type { GridSize, TilePosition } from '../../../core/beams/grid.ts';
import type { World } from '../../../ui/canvas/camera.ts';
import type { Size } from '../../../ui/canvas/pen.ts';
import type { Overlay } from '../../../ui/canvas/picture.ts';
import type { WorldPoint } from '../../../ui/canvas/spaces.ts';
import { clamp } from '../../../ui/maths.ts';

// Outwards from the grid, in pixels: a gap for the exits, the bars, the star, and the numbers.
export const BAR_GAP = 6;
const STAR_ROOM = 9;
const NUMBER_ROOM = 16;
/** Without bars there is only the entry's arrow. */
const ARROW_ROOM = 14;

/** From this many pixels a tile, the grid shows its lines and numbers. */
export const RULED_UNIT = 14;
const LARGEST_FITTED_TILE = 96;

export function longestBar({ width, height }: Size): number {
  return clamp(Math.floor(Math.min(width, height) / 30), 10, 32);
}

/** How far outside the grid its numbers start. */
export function rimOf(view: Size, without: Overlay[] = []): number {
  return without.includes('entryBars') ? ARROW_ROOM : BAR_GAP + longestBar(view) + STAR_ROOM;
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
      const numbered = within(rim) >= RULED_UNIT && !without.includes('axes');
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
