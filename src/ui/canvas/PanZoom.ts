import { select } from 'd3-selection';
import { zoom, ZoomTransform, type D3ZoomEvent } from 'd3-zoom';
import {
  closestZoom,
  confine,
  project,
  toView,
  toWorld,
  wholeOf,
  type Camera,
  type Projection,
  type World,
} from './camera.ts';
import { clamp } from '../maths.ts';
import type { Point, Size } from './pen.ts';

/** A press that moves farther than this many pixels is a drag, not a click. */
export const CLICK_DISTANCE = 4;
export const ZOOM_STEP = 1.5;
const PAN_STEP = 80;
const REVEAL_MARGIN = 40;

export const ARROWS: Partial<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

export interface Zoomable {
  zoomBy(factor: number): void;
  fit(): void;
}

/** Acts on `+`, `-` and `0`, and says whether the key was one of them. */
export function zoomByKey(view: Zoomable, key: string): boolean {
  if (key === '+' || key === '=') view.zoomBy(ZOOM_STEP);
  else if (key === '-') view.zoomBy(1 / ZOOM_STEP);
  else if (key === '0') view.fit();
  else return false;
  return true;
}

interface Subject {
  world(): World;
  camera(): Camera | null;
  moveTo(camera: Camera): void;
}

/** Moves a flat view's camera, which lives in a store, by wheel, drag, pinch, keys and buttons. */
export class PanZoom {
  readonly #subject: Subject;
  #element?: HTMLElement;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  /** Listens on `element` until the returned function is called. */
  readonly attach = (element: HTMLElement | null): (() => void) | undefined => {
    if (!element) return undefined;
    this.#element = element;
    const selection = select(element);
    const gestures = zoom<HTMLElement, unknown>().clickDistance(CLICK_DISTANCE);
    // d3 keeps a transform of its own, so each gesture starts by handing it the store's.
    gestures.filter((event: MouseEvent) => {
      const { left, top, unit } = this.projection();
      const world = this.#subject.world();
      const fit = world.fitScale(this.size());
      gestures.scaleExtent([fit, fit * closestZoom(world, this.size())]);
      selection.property('__zoom', new ZoomTransform(unit, left, top));
      return !event.button;
    });
    gestures.on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
      const view = this.size();
      const middle = { x: view.width / 2, y: view.height / 2 };
      const fit = this.#subject.world().fitScale(view);
      this.#move({ ...toWorld({ left: x, top: y, unit: k }, middle), zoom: k / fit });
    });
    selection.call(gestures).on('dblclick.zoom', null);
    return () => void selection.on('.zoom', null);
  };

  size(): Size {
    return { width: this.#element?.clientWidth || 1, height: this.#element?.clientHeight || 1 };
  }

  projection(view = this.size()): Projection {
    return project(this.#subject.world(), view, this.#subject.camera());
  }

  fit(): void {
    this.#move(wholeOf(this.#subject.world()));
  }

  zoomBy(factor: number): void {
    this.#move({ zoom: this.#camera().zoom * factor });
  }

  /** Zooms in on a point, unless a unit is `pixels` wide already. */
  zoomTo(point: Point, pixels: number): void {
    const factor = pixels / this.projection().unit;
    if (factor > 1) this.#move({ ...point, zoom: this.#camera().zoom * factor });
  }

  /** Pans just enough to show a point. */
  reveal(point: Point): void {
    if (this.#camera().zoom === 1) return;
    const { x, y } = toView(this.projection(), point);
    const { width, height } = this.size();
    const beyond = (at: number, end: number): number =>
      at - clamp(at, REVEAL_MARGIN, end - REVEAL_MARGIN);
    if (beyond(x, width) || beyond(y, height)) this.#panBy(beyond(x, width), beyond(y, height));
  }

  /** Acts on `+`, `-`, `0` and Shift with an arrow, and says whether the key was one of them. */
  handleKey({ key, shiftKey }: { key: string; shiftKey: boolean }): boolean {
    const arrow = ARROWS[key];
    if (!arrow || !shiftKey) return zoomByKey(this, key);
    this.#panBy(arrow.x * PAN_STEP, arrow.y * PAN_STEP);
    return true;
  }

  #camera(): Camera {
    return confine(this.#subject.world(), this.size(), this.#subject.camera());
  }

  #panBy(right: number, down: number): void {
    const { x, y } = this.#camera();
    const { unit } = this.projection();
    this.#move({ x: x + right / unit, y: y + down / unit });
  }

  #move(change: Partial<Camera>): void {
    const wanted = { ...this.#camera(), ...change };
    this.#subject.moveTo(confine(this.#subject.world(), this.size(), wanted));
  }
}
