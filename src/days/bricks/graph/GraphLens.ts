import type { GraphLayout } from '../../../core/bricks/graphLayout.ts';
import type { Brick } from '../../../core/bricks/numbering.ts';
import { confine, type Camera, type World } from '../../../ui/canvas/camera.ts';
import { PanZoom } from '../../../ui/canvas/PanZoom.ts';
import type { Size } from '../../../ui/canvas/pen.ts';
import { aimAt, middleOf, READABLE_UNIT, worldOf } from './geometry.ts';

/** Where a graph's camera and selection are kept. */
interface Holder {
  camera(): Camera | null;
  moveTo(camera: Camera): void;
  selected(): Brick | null;
}

/** Points a camera at one layout after another. */
export class GraphLens {
  readonly panZoom: PanZoom;
  readonly hasAxes: boolean;
  readonly #holder: Holder;
  #world: World = { width: 1, height: 1, fitScale: () => 1, closestScale: 1 };
  #layout?: GraphLayout;

  constructor(holder: Holder, hasAxes: boolean) {
    this.#holder = holder;
    this.hasAxes = hasAxes;
    this.panZoom = new PanZoom({
      ...holder,
      world: () => this.#world,
      focus: () => {
        const brick = holder.selected();
        return brick === null || !this.#layout ? null : middleOf(this.#layout, brick);
      },
    });
  }

  /** Without a camera it opens on the selection, and stays there when that is cleared. */
  open(layout: GraphLayout): void {
    const selected = this.#holder.selected();
    this.#layout = layout;
    this.#world = worldOf(layout, selected, this.hasAxes);
    if (selected !== null && !this.#holder.camera()) this.#holder.moveTo(this.#camera());
  }

  /** Changes to the layout of an edited input, at the same scale and height above the ground. */
  carryOver(layout: GraphLayout): void {
    const view = this.panZoom.size();
    const [before, { x, y, zoom }] = [this.#world, this.#camera()];
    this.open(layout);
    const after = this.#world;
    if (zoom === 1) return;
    this.#holder.moveTo({
      x,
      y: y + after.height - before.height,
      zoom: (zoom * before.fitScale(view)) / after.fitScale(view),
    });
  }

  /** Keeps the scale of a close-up when the view has changed size, as under a phone's rising sheet. */
  resize(before: Size): void {
    const [camera, view] = [this.#holder.camera(), this.panZoom.size()];
    if (!camera || camera.zoom <= 1) return;
    const zoom = (camera.zoom * this.#world.fitScale(before)) / this.#world.fitScale(view);
    this.#holder.moveTo({ ...camera, zoom });
    const selected = this.#holder.selected();
    if (selected !== null && view.height < 0.85 * before.height) this.reveal(selected);
  }

  reveal(brick: Brick): void {
    if (!this.#layout) return;
    const { panZoom } = this;
    const viewHeight = panZoom.size().height / panZoom.projection().unit;
    panZoom.reveal(aimAt(this.#layout, brick, viewHeight));
  }

  /** Zooms so that whole rows just fit, at the height of `brick`. */
  fitRowsAt(brick: Brick): void {
    const [view, world] = [this.panZoom.size(), this.#world];
    const unit = Math.min(view.width / (world.width + 1), READABLE_UNIT);
    const { y } = aimAt(this.#layout!, brick, view.height / unit);
    this.#holder.moveTo({ x: world.width / 2, y, zoom: Math.max(1, unit / world.fitScale(view)) });
  }

  isZoomedIn(): boolean {
    return this.#camera().zoom > 1;
  }

  /** Does something, such as select a brick, without the picture moving under the pointer. */
  holdStill(act: () => void): void {
    const camera = this.#camera();
    act();
    this.#holder.moveTo(camera);
  }

  #camera(): Camera {
    return confine(this.#world, this.panZoom.size(), this.#holder.camera());
  }
}
