import type { Size } from '../../../ui/canvas/pen.ts';
import { progress, smooth } from '../../../ui/helpers/maths.ts';
import { RADIANS } from './pane.ts';
import type { Angles } from './scene.ts';

/** From the picture's top to its bottom, in degrees. */
export const FIELD_OF_VIEW = 34;
export const SPREAD = Math.tan((FIELD_OF_VIEW / 2) * RADIANS);

export const LOOKING_UP = -40;
const WIDEST = 3.1;

/** How far the camera stands from its target when a cube takes `unit` pixels, and the reverse. */
export function distanceFor(unit: number, { height }: Size): number {
  return height / 2 / SPREAD / unit;
}

/**
 * The strength of the perspective, where 1 is the plain lens. It fades to nothing towards the front,
 * side and top views, so the camera glides into them, and grows as the camera looks up.
 */
export function perspectiveAt({ azimuth, elevation }: Angles): number {
  const offSquare = Math.hypot(azimuth - 90 * Math.round(azimuth / 90), elevation);
  const nearSide = smooth(progress(offSquare, 0.01, 14));
  const nearTop = progress(elevation, 89.99, 45);
  const widening = 1 + (WIDEST - 1) * progress(elevation, 0, LOOKING_UP);
  return nearSide * nearTop * widening;
}
