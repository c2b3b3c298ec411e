import type { Surface } from '../../../../ui/canvas/pen.ts';
import { Boxes, type Tower } from '../Boxes.ts';
import type { Pane } from '../pane.ts';
import { effortFor, piecesOf } from '../pieces.ts';
import type { StackScene } from '../scene.ts';
import type { Finish } from './look.ts';
import { Pace, REST_MILLISECONDS } from './Pace.ts';
import type { WorldHandle } from './StackWorld.tsx';

/** In software, about what a whole sketch costs. */
const BAND_PIXELS = 130_000;

/** It is the machine's, so every figure shares it. */
const pace = new Pace();

/** Paints as well as the pace allows, and at rest adds what is missing, a piece a frame. */
export class ScreenPainter {
  readonly #boxes: Boxes[] = [];
  readonly #onLook: (look: Finish) => void;
  #timer = 0;
  #frame = 0;

  /** `onLook` is told what the whole canvas shows. */
  constructor(onLook: (look: Finish) => void) {
    this.#onLook = onLook;
  }

  paint(world: WorldHandle, scene: StackScene, panes: Pane[], surface: Surface): Tower[] {
    this.stop();
    const { look } = pace;
    if (look === 'full') timeFrame();
    const towers = panes.map((pane, at) => {
      const effort = effortFor(pane, panes.length, { moving: true, shadows: look === 'full' });
      const tower = { pane, boxes: (this.#boxes[at] ??= new Boxes()).collect(pane, scene, effort) };
      world.prepare(scene, tower, look);
      world.draw(tower, pane.box, { x: 0, y: 0, ...surface });
      return tower;
    });
    const isFinal = look === 'full' && towers.every(({ boxes }) => boxes.isComplete);
    this.#onLook(isFinal ? 'full' : 'sketch');
    if (!isFinal)
      this.#timer = window.setTimeout(
        () => this.#refine(world, scene, panes, surface),
        REST_MILLISECONDS,
      );
    return towers;
  }

  /** Calls off the refinement. */
  stop(): void {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
  }

  #refine(world: WorldHandle, scene: StackScene, panes: Pane[], surface: Surface): void {
    const pieces = piecesOf(scene, panes, surface, BAND_PIXELS);
    let prepared: Tower | undefined;
    const drawNext = (): void => {
      const { done, value } = pieces.next();
      if (done) return this.#onLook('full');
      if (pace.look === 'sketch') timeFrame();
      if (value.tower !== prepared) world.prepare(scene, (prepared = value.tower), 'full');
      world.draw(value.tower, value.box, { x: 0, y: 0, ...surface });
      this.#frame = requestAnimationFrame(drawNext);
    };
    this.#frame = requestAnimationFrame(drawNext);
  }
}

/** Only the full look is timed: a quick sketch says nothing of it. */
function timeFrame(): void {
  const start = performance.now();
  requestAnimationFrame(() => pace.note(performance.now() - start));
}
