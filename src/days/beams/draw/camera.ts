import type { GridSize, TilePosition } from '../../../core/beams/grid.ts';
import { useBeamView } from '../state/beamView.ts';
import type { World } from '../../../ui/canvas/camera.ts';
import { clamp } from '../../../ui/maths.ts';
import { PanZoom } from '../../../ui/canvas/PanZoom.ts';
import type { Point, Size } from '../../../ui/canvas/pen.ts';
import { useLight } from '../state/light.ts';

const LARGEST_FITTED_TILE = 64;
/** Between the grid and its bars, where the light's exits are marked. */
export const BAR_GAP = 9;
/** Beyond the bars: for the best entry's star, and then for row and column numbers. */
export const STAR_ROOM = 11;
const NUMBER_ROOM = 16;
/** From this many pixels a tile, the grid shows its lines and numbers. */
export const RULED_UNIT = 14;

export function longestBar({ width, height }: Size): number {
  return clamp(Math.min(width, height) * 0.042, 16, 40);
}

/** The grid in units of one tile. */
function worldOf({ width, height }: GridSize): World {
  return {
    width,
    height,
    closestScale: 96,
    fitScale(view): number {
      const bars = BAR_GAP + longestBar(view) + STAR_ROOM;
      const within = (margin: number): number =>
        Math.min((view.width - 2 * margin) / width, (view.height - 2 * margin) / height);
      const room = within(within(bars) < RULED_UNIT ? bars : bars + NUMBER_ROOM);
      const unit = clamp(room, 1e-6, LARGEST_FITTED_TILE);
      // Coarse pixels would show if tiles differed by one.
      const coarse = unit >= 3 && devicePixelRatio < 2;
      return coarse ? Math.floor(unit * devicePixelRatio) / devicePixelRatio : unit;
    },
  };
}

export function middleOf({ row, column }: TilePosition): Point {
  return { x: column + 0.5, y: row + 0.5 };
}

export const gridCamera = new PanZoom({
  world: () => worldOf(useLight.getState()?.result.grid ?? { width: 1, height: 1 }),
  camera: () => useBeamView.getState().camera,
  moveTo: (camera) => useBeamView.setState({ camera }),
});
