import type { Point, Size } from '../../../ui/canvas/pen.ts';
import type { Moment } from './drop.ts';

/** In cubes from the footprint's corner on the ground. Level n fills z from n - 1 to n. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}

export interface Angles {
  azimuth: number;
  elevation: number;
}

/** A parallel projection: what one step along each axis adds, in pixels. */
export interface Axes {
  right: Vector;
  down: Vector;
  toViewer: Vector;
  /** Pixels for a cube's width, and for its height, which is less when a tower is squeezed to fit. */
  unit: number;
  rise: number;
}

export interface Rectangle extends Point, Size {}

/** One tower in a picture. */
export interface Pane extends Axes {
  moment: Moment;
  box: Rectangle;
  /** The stack's point `target` is drawn at `middle`. */
  target: Vector;
  middle: Point;
  /** Only these levels are drawn. */
  lowest: number;
  highest: number;
  title?: string;
}

export const RADIANS = Math.PI / 180;

export function axesOf({ azimuth, elevation }: Angles, unit: number, rise: number): Axes {
  const [sin, cos] = [Math.sin(azimuth * RADIANS), Math.cos(azimuth * RADIANS)];
  const [tilt, level] = [Math.sin(elevation * RADIANS), Math.cos(elevation * RADIANS)];
  return {
    right: { x: cos * unit, y: sin * unit, z: 0 },
    down: { x: sin * tilt * unit, y: -cos * tilt * unit, z: -level * rise },
    toViewer: { x: sin * level * unit, y: -cos * level * unit, z: tilt * rise },
    unit,
    rise,
  };
}

export function toScreen(pane: Pane, x: number, y: number, z: number): Point {
  const { right, down, target, middle } = pane;
  const [dx, dy, dz] = [x - target.x, y - target.y, z - target.z];
  return {
    x: middle.x + dx * right.x + dy * right.y,
    y: middle.y + dx * down.x + dy * down.y + dz * down.z,
  };
}

export function footprintCorners({ moment: { stack } }: Pane, margin = 0): Point[] {
  const [east, north] = [stack.width + margin, stack.depth + margin];
  return [
    { x: -margin, y: -margin },
    { x: east, y: -margin },
    { x: east, y: north },
    { x: -margin, y: north },
  ];
}

/** The lowest and highest level that can show in the pane's box. */
export function levelsInView(pane: Pane): [number, number] {
  const { box, down, target } = pane;
  const ys = footprintCorners(pane).map(({ x, y }) => toScreen(pane, x, y, target.z).y);
  const below = (box.y + box.height - Math.min(...ys)) / -down.z;
  const above = (Math.max(...ys) - box.y) / -down.z;
  return [
    Math.max(pane.lowest, Math.floor(target.z - below)),
    Math.min(pane.highest, Math.ceil(target.z + above) + 1),
  ];
}

export function contains({ x, y, width, height }: Rectangle, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}
