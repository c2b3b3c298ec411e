import type { Size } from '../../../ui/canvas/pen.ts';
import type { ViewPoint } from '../../../ui/canvas/spaces.ts';
import type { Placement } from './placement.ts';
import type { Angles, Ground, StackPoint } from './scene.ts';

export const RADIANS = Math.PI / 180;

/** The camera's directions, each one cube long. */
export interface Axes {
  right: StackPoint;
  up: StackPoint;
  toViewer: StackPoint;
}

export interface Rectangle extends ViewPoint, Size {}

/** One tower, or one column of it, and how it is projected into a part of the picture. */
export interface Pane extends Axes {
  placement: Placement;
  ground: Ground;
  box: Rectangle;
  /** The stack's point `target` is drawn at `middle`, where a cube takes `unit` pixels. */
  target: StackPoint;
  middle: ViewPoint;
  unit: number;
  /** One over the eye's distance from the target, so 0 is a parallel view. */
  convergence: number;
  /** A level's height in cubes: below 1 only for a tower that could not be read otherwise. */
  squeeze: number;
  /** Only these levels are drawn. */
  lowest: number;
  highest: number;
  title?: string;
}

/** Perspective stops where a cube has shrunk this many times. */
const FARTHEST = 11;

export function axesOf({ azimuth, elevation }: Angles): Axes {
  const [sin, cos] = [Math.sin(azimuth * RADIANS), Math.cos(azimuth * RADIANS)];
  const [tilt, level] = [Math.sin(elevation * RADIANS), Math.cos(elevation * RADIANS)];
  return {
    right: { x: cos, y: sin, z: 0 },
    up: { x: -sin * tilt, y: cos * tilt, z: level },
    toViewer: { x: sin * level, y: -cos * level, z: tilt },
  };
}

export function dot(first: StackPoint, second: StackPoint): number {
  return first.x * second.x + first.y * second.y + first.z * second.z;
}

/** Each vector times its factor, added up. */
export function weightedSum(...terms: [StackPoint, number][]): StackPoint {
  const total = { x: 0, y: 0, z: 0 };
  for (const [{ x, y, z }, factor] of terms) {
    total.x += x * factor;
    total.y += y * factor;
    total.z += z * factor;
  }
  return total;
}

/** Drawing measures from the target, because a 32-bit float is exact only to 2²⁴. */
export function fromTarget({ target, squeeze }: Pane, { x, y, z }: StackPoint): StackPoint {
  return { x: x - target.x, y: y - target.y, z: (z - target.z) * squeeze };
}

/** Where a point is drawn, and the pixels for a cube there: negative behind the eye. */
export function toScreen(pane: Pane, point: StackPoint): ViewPoint & { unit: number } {
  const offset = fromTarget(pane, point);
  const unit = pane.unit / (1 - pane.convergence * dot(offset, pane.toViewer));
  return {
    x: pane.middle.x + unit * dot(offset, pane.right),
    y: pane.middle.y - unit * dot(offset, pane.up),
    unit,
  };
}

/** A line of sight, measured from the target. It reaches the eye at `1 / convergence` steps. */
export function sightAt(pane: Pane, at: ViewPoint): { origin: StackPoint; step: StackPoint } {
  const { right, up, toViewer, middle, unit, convergence } = pane;
  const origin = weightedSum([right, (at.x - middle.x) / unit], [up, (middle.y - at.y) / unit]);
  return { origin, step: weightedSum([toViewer, 1], [origin, -convergence]) };
}

/** An offset from the target is in view where `dot(offset, inward) + reach` is positive. */
export interface Bound {
  inward: StackPoint;
  reach: number;
}

export function boundsOf({ right, up, toViewer, box, middle, unit, convergence }: Pane): Bound[] {
  const side = (axis: StackPoint, sign: number, pixels: number): Bound => ({
    inward: weightedSum([axis, sign], [toViewer, (-convergence * pixels) / unit]),
    reach: pixels / unit,
  });
  return [
    side(right, 1, middle.x - box.x),
    side(right, -1, box.x + box.width - middle.x),
    side(up, 1, box.y + box.height - middle.y),
    side(up, -1, middle.y - box.y),
    { inward: weightedSum([toViewer, convergence]), reach: FARTHEST - 1 },
  ];
}

export function cornersOf({ width, depth }: Ground, margin = 0): StackPoint[] {
  const [east, north] = [width + margin, depth + margin];
  return [
    { x: -margin, y: -margin, z: 0 },
    { x: east, y: -margin, z: 0 },
    { x: east, y: north, z: 0 },
    { x: -margin, y: north, z: 0 },
  ];
}

/** The lowest and highest level that can show in the pane's box. */
export function levelsInView(pane: Pane): [number, number] {
  const { target, squeeze } = pane;
  const corners = cornersOf(pane.ground).map((at) => fromTarget(pane, { ...at, z: target.z }));
  let [low, high] = [pane.lowest, pane.highest];
  for (const { inward, reach } of boundsOf(pane)) {
    if (Math.abs(inward.z) < 1e-5) continue;
    const room = reach + Math.max(...corners.map((corner) => dot(corner, inward)));
    const limit = target.z - room / (inward.z * squeeze);
    if (inward.z > 0) low = Math.max(low, Math.floor(limit));
    else high = Math.min(high, Math.ceil(limit) + 1);
  }
  return [low, high];
}

export function contains({ x, y, width, height }: Rectangle, point: ViewPoint): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}
