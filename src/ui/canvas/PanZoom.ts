import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { isEmbedded } from '../../workspace/links.ts';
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
import { clamp } from '../helpers/maths.ts';
import type { Size } from './pen.ts';
import type { ViewPoint, WorldPoint } from './spaces.ts';

/** A press that moves farther than this many pixels is a drag, not a click or a tap. */
export const CLICK_DISTANCE = 4;
export const TAP_DISTANCE = 12;
export const ZOOM_STEP = 1.5;
const PAN_STEP = 80;
/** The share of the view, on each side, that is too near its edge to show something well. */
const RIM = 0.2;

export const ARROWS: Partial<Record<string, { x: number; y: number }>> = {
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
  /** What the keys and buttons zoom on: the cursor or the selection. */
  focus?(): WorldPoint | null;
  /** Whether a wheel, mousedown or touchstart event moves the camera. By default all do. */
  movesOn?(event: UIEvent): boolean;
}

type Gesture = D3ZoomEvent<HTMLElement, unknown>;

/** Moves a flat view's camera, which lives in a store, by wheel, drag, pinch, keys and buttons. */
export class PanZoom {
  readonly #subject: Subject;
  #element?: HTMLElement;
  /** Kept, since asking the element would lay the page out in the middle of a render. */
  #size?: Size;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  /** Listens on `element` until the returned function is called. */
  readonly attach = (element: HTMLElement | null): (() => void) | undefined => {
    if (!element) return undefined;
    this.#element = element;
    this.#size = undefined;
    const resizes = new ResizeObserver(() => (this.#size = this.#measure()));
    resizes.observe(element);
    const selection = select(element);
    const gestures = zoom<HTMLElement, unknown>();
    // Until a press has gone far enough to be a drag, the picture holds still under it.
    let press: { from: ZoomTransform; slack: number } | undefined;
    // d3 keeps a transform of its own, so each gesture starts by handing it the store's.
    gestures.filter((event: MouseEvent) => {
      if (event.button || this.#isForHost(event) || this.#subject.movesOn?.(event) === false)
        return false;
      const { left, top, unit } = this.projection();
      const world = this.#subject.world();
      const fit = world.fitScale(this.size());
      const from = zoomIdentity.translate(left, top).scale(unit);
      press = { from, slack: event.type === 'touchstart' ? TAP_DISTANCE : CLICK_DISTANCE };
      gestures.scaleExtent([fit, fit * closestZoom(world, this.size())]).transform(selection, from);
      return true;
    });
    gestures.on('zoom', ({ transform: { x, y, k } }: Gesture) => {
      if (k === press?.from.k && Math.hypot(x - press.from.x, y - press.from.y) <= press.slack)
        return;
      press = undefined;
      const fit = this.#subject.world().fitScale(this.size());
      this.#move({ ...toWorld({ left: x, top: y, unit: k }, this.#middle()), zoom: k / fit });
    });
    selection.call(gestures).on('dblclick.zoom', null);
    return () => {
      resizes.disconnect();
      selection.on('.zoom', null);
    };
  };

  size(): Size {
    return this.#size ?? this.#measure();
  }

  projection(view = this.size()): Projection {
    return project(this.#subject.world(), view, this.#subject.camera());
  }

  fit(): void {
    this.#move(wholeOf(this.#subject.world()));
  }

  /** The focus stays where it is in the view. Without one in view, the middle does. */
  zoomBy(factor: number): void {
    const { x, y, zoom } = this.#camera();
    const next = clamp(zoom * factor, 1, closestZoom(this.#subject.world(), this.size()));
    const focus = this.#subject.focus?.();
    const still = focus && !this.#beyond(focus, 0) ? focus : { x, y };
    const share = zoom / next;
    this.#move({
      x: still.x + (x - still.x) * share,
      y: still.y + (y - still.y) * share,
      zoom: next,
    });
  }

  /** Zooms in on a point. If a unit is `pixels` wide already, it only reveals the point. */
  zoomTo(point: WorldPoint, pixels: number): void {
    const factor = pixels / this.projection().unit;
    if (factor > 1) this.#move({ ...point, zoom: this.#camera().zoom * factor });
    else this.reveal(point);
  }

  /** Brings a point to the middle, unless it is well in view. */
  reveal(point: WorldPoint): void {
    if (this.#camera().zoom > 1 && this.#beyond(point, RIM)) this.#move(point);
  }

  /** Pans just enough to keep a point well in view, for a cursor that moves in small steps. */
  follow(point: WorldPoint): void {
    const beyond = this.#camera().zoom > 1 && this.#beyond(point, RIM);
    if (beyond) this.#panBy(beyond.x, beyond.y);
  }

  /** Acts on `+`, `-`, `0` and Shift with an arrow, and says whether the key was one of them. */
  handleKey({ key, shiftKey }: { key: string; shiftKey: boolean }): boolean {
    const arrow = ARROWS[key];
    if (!arrow || !shiftKey) return zoomByKey(this, key);
    this.#panBy(arrow.x * PAN_STEP, arrow.y * PAN_STEP);
    return true;
  }

  #measure(): Size {
    return { width: this.#element?.clientWidth || 1, height: this.#element?.clientHeight || 1 };
  }

  #camera(): Camera {
    return confine(this.#subject.world(), this.size(), this.#subject.camera());
  }

  /** A plain wheel, or one finger on the whole picture, scrolls the page that an embed is in. */
  #isForHost(event: MouseEvent | TouchEvent): boolean {
    if (!isEmbedded) return false;
    if ('touches' in event) return event.touches.length === 1 && this.#camera().zoom === 1;
    return event.type === 'wheel' && !event.ctrlKey && !event.metaKey;
  }

  #middle(): ViewPoint {
    const { width, height } = this.size();
    return { x: width / 2, y: height / 2 };
  }

  /** By how many pixels a point lies outside the view without its `rim`, if it does. */
  #beyond(point: WorldPoint, rim: number): { x: number; y: number } | null {
    const at = toView(this.projection(), point);
    const { width, height } = this.size();
    const x = at.x - clamp(at.x, width * rim, width * (1 - rim));
    const y = at.y - clamp(at.y, height * rim, height * (1 - rim));
    return x || y ? { x, y } : null;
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
