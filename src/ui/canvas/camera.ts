import { clamp, progress } from '../helpers/maths.ts';
import type { Size } from './pen.ts';
import type { ViewPoint, WorldPoint } from './spaces.ts';

/** The world's point in the middle of the view. A `zoom` of 1 shows the whole world. */
export interface Camera extends WorldPoint {
  zoom: number;
}

/** A flat picture in its own units. */
export interface World extends Size {
  /** Pixels per unit when all of it shows. */
  fitScale(view: Size): number;
  /** Pixels per unit at the closest zoom. */
  closestScale: number;
  /** For a world that is drawn stretched from farther out than this scale, and stays centred there. */
  stretchedBelow?(view: Size): number;
  /** Where to start, if not on the whole. */
  home?(view: Size): Camera;
}

/** A world point `x, y` is at `left + x * unit, top + y * unit` in CSS pixels. */
export interface Projection {
  left: number;
  top: number;
  unit: number;
}

export function wholeOf({ width, height }: Size): Camera {
  return { x: width / 2, y: height / 2, zoom: 1 };
}

export function closestZoom(world: World, view: Size): number {
  return Math.max(2, world.closestScale / world.fitScale(view));
}

/** The camera to use. From zoom 2 any point can be in the middle; farther out the world centres. */
export function confine(world: World, view: Size, camera: Camera | null): Camera {
  const wanted = camera ?? world.home?.(view) ?? wholeOf(world);
  const zoom = clamp(wanted.zoom, 1, closestZoom(world, view));
  const freedom = Math.min(1, zoom - 1);
  const least = world.stretchedBelow?.(view) ?? 0;
  const sideways = Math.min(freedom, progress(zoom * world.fitScale(view), least, 1.4 * least));
  const within = (at: number, length: number, share: number): number =>
    clamp(at, (length * (1 - share)) / 2, (length * (1 + share)) / 2);
  return {
    x: within(wanted.x, world.width, sideways),
    y: within(wanted.y, world.height, freedom),
    zoom,
  };
}

export function project(world: World, view: Size, camera: Camera | null): Projection {
  const { x, y, zoom } = confine(world, view, camera);
  const unit = world.fitScale(view) * zoom;
  return { left: view.width / 2 - x * unit, top: view.height / 2 - y * unit, unit };
}

export function toWorld({ left, top, unit }: Projection, { x, y }: ViewPoint): WorldPoint {
  return { x: (x - left) / unit, y: (y - top) / unit };
}

export function toView({ left, top, unit }: Projection, { x, y }: WorldPoint): ViewPoint {
  return { x: left + x * unit, y: top + y * unit };
}
