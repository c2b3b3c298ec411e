import { useBrickView } from '../state/brickView.ts';
import { getSolved } from '../../../workspace/workspace.ts';
import { clamp } from '../../../ui/maths.ts';
import type { Size } from '../../../ui/canvas/pen.ts';
import { diagonalOf, framingOf, type Focus, type Framing } from './framing.ts';
import { RADIANS } from './pane.ts';

// The 3D camera lives in the view store. These are its moves.

let pictureSize: Size = { width: 800, height: 600 };

export function setPictureSize(size: Size): void {
  pictureSize = size;
}

export function getPictureSize(): Size {
  return pictureSize;
}

export function currentFraming(view = useBrickView.getState()): Framing {
  return framingOf(getSolved(22).result.stack, view, pictureSize);
}

/** How many levels the picture's height covers. */
export function levelsShown({ closeUpUnit, zoom, angles }: Framing): number {
  const upright = Math.max(Math.cos(angles.elevation * RADIANS), 0.5);
  return pictureSize.height / (closeUpUnit * zoom * upright);
}

export function refocus(change: Partial<Focus>): void {
  const view = { ...useBrickView.getState(), wholeTower: false };
  const { x, y, z, zoom } = currentFraming({ ...view, focus: { ...currentFraming(), ...change } });
  useBrickView.setState({ wholeTower: false, focus: { x, y, z, zoom } });
}

export function orbitBy(azimuth: number, elevation: number): void {
  const { angles } = currentFraming();
  useBrickView.setState({
    angles: {
      azimuth: (angles.azimuth + azimuth) % 360,
      elevation: clamp(angles.elevation + elevation, 0, 90),
    },
  });
}

/** Moves the camera by pixels. Upward it climbs a tall tower, and glides over a flat pile. */
export function panBy(right: number, up: number): void {
  const { stack } = getSolved(22).result;
  const { x, y, z, zoom, closeUpUnit, angles } = currentFraming();
  const [azimuth, elevation] = [angles.azimuth * RADIANS, angles.elevation * RADIANS];
  const unit = closeUpUnit * zoom;
  const climbs = angles.elevation < (stack.snapshotHeight > diagonalOf(stack) ? 70 : 12);
  const away = climbs ? 0 : up / Math.sin(elevation);
  refocus({
    x: x + (right * Math.cos(azimuth) - away * Math.sin(azimuth)) / unit,
    y: y + (right * Math.sin(azimuth) + away * Math.cos(azimuth)) / unit,
    z: z + (climbs ? up / Math.cos(elevation) / unit : 0),
  });
}

/** Goes to a height, close up. */
export function climbTo(z: number): void {
  refocus(useBrickView.getState().wholeTower ? { z, zoom: 1 } : { z });
}

export const towerZoom = {
  zoomBy: (factor: number): void => refocus({ zoom: currentFraming().zoom * factor }),
  fit: (): void => useBrickView.setState({ wholeTower: true }),
};
