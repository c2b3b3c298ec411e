import type { Surface } from '../../../ui/canvas/pen.ts';
import { Boxes, type Effort, type Tower } from './Boxes.ts';
import type { Pane, Rectangle } from './pane.ts';
import { diagonalOf, type StackScene } from './scene.ts';

/** The most boxes in a picture: at rest, in motion, and in motion when they are too small to tell apart. */
const MOST = { still: 120_000, moving: 24_000, blurred: 5_000 };
const BLURRED_UNIT = 3.2;

/** How much of a pane to collect, as one of `count`. Shadows fall from well above the view. */
export function effortFor(
  { unit, squeeze, ground }: Pane,
  count: number,
  { moving, shadows }: { moving: boolean; shadows: boolean },
): Effort {
  const inMotion = unit * squeeze < BLURRED_UNIT && count > 1 ? MOST.blurred : MOST.moving;
  return {
    most: (moving ? inMotion : MOST.still) / count,
    margin: shadows ? Math.min(Math.ceil(diagonalOf(ground)), 16) : 1,
  };
}

/** A part of a picture that is drawn in one go. */
export interface Piece {
  tower: Tower;
  box: Rectangle;
  /** Whether it is its tower's first, so that the stage must be prepared. */
  isFirst: boolean;
}

/** A picture in bands of about `pixels` device pixels. Each tower is collected when its turn comes. */
export function* piecesOf(
  scene: StackScene,
  panes: Pane[],
  { scale }: Surface,
  pixels: number,
  hurried = false,
): Generator<Piece> {
  for (const pane of panes) {
    const effort = effortFor(pane, panes.length, { moving: hurried, shadows: !hurried });
    const tower = { pane, boxes: new Boxes().collect(pane, scene, effort) };
    const { x, y, width, height } = pane.box;
    const onPixel = (place: number): number => Math.round(place * scale) / scale;
    const [left, right] = [onPixel(x), onPixel(x + width)];
    // Each band goes through all the boxes, so with many of them more bands only add work.
    const bands = Math.ceil((width * height * scale ** 2) / (pixels + 60 * tower.boxes.count));
    for (let band = 0; band < bands; band++) {
      const [top, bottom] = [band, band + 1].map((at) => onPixel(y + (height * at) / bands));
      const box = { x: left, y: top, width: right - left, height: bottom - top };
      yield { tower, box, isFirst: band === 0 };
    }
  }
}
