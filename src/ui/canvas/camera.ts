import { clamp } from '../maths.ts';
import type { Point, Size } from './pen.ts';

/** The world's point in the middle of the view. A `zoom` of 1 shows the whole world. */
export interface Camera extends Point {
  zoom: number;
}

/** A flat picture in its own units. */
export interface World extends Size {
  /** Pixels per unit when all of it shows. */
  fitScale(view: Size): number;
  /** Pixels per unit at the closest zoom. */
  closestScale: number;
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

/** The camera to use: never so far off that the world is lost. */
export function confine(world: World, view: Size, camera: Camera | null): Camera {
  const { x, y, zoom } = camera ?? world.home?.(view) ?? wholeOf(world);
  return {
    x: clamp(x, 0, world.width),
    y: clamp(y, 0, world.height),
    zoom: clamp(zoom, 1, closestZoom(world, view)),
  };
}

export function project(world: World, view: Size, camera: Camera | null): Projection {
  const { x, y, zoom } = confine(world, view, camera);
  const unit = world.fitScale(view) * zoom;
  return { left: view.width / 2 - x * unit, top: view.height / 2 - y * unit, unit };
}

export function toWorld({ left, top, unit }: Projection, { x, y }: Point): Point {
  return { x: (x - left) / unit, y: (y - top) / unit };
}

export function toView({ left, top, unit }: Projection, { x, y }: Point): Point {
  return { x: left + x * unit, y: top + y * unit };
}
