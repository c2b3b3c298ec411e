import type { Surface } from '../../../ui/canvas/pen.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { Boxes, type Effort, type Tower } from './Boxes.ts';
import type { Pane, Rectangle } from './pane.ts';
import { diagonalOf, type StackScene } from './scene.ts';

/** The most boxes in a picture: at rest, in motion, and in motion when they are too small to tell apart. */
const MOST = { still: 120_000, moving: 24_000, blurred: 5_000 };
const BLURRED_UNIT = 3.2;
const SLICE_BOXES = 3_000;
const LEAST_SLICE_CUBES = 36;

/** How much of a pane to collect, as one of `count`. Shadows fall from well above the view. */
export function effortFor(
  { unit, squeeze, ground }: Pane,
  count: number,
  { moving, shadows }: { moving: boolean; shadows: boolean },
): Effort {
  const isBlurred = unit * squeeze < BLURRED_UNIT && count > 1;
  const inMotion = isBlurred ? MOST.blurred : MOST.moving;
  return {
    most: (moving ? inMotion : MOST.still) / count,
    margin: shadows ? Math.min(Math.ceil(diagonalOf(ground)), 14) : 1,
  };
}

/** A part of a picture that is drawn in one go. */
export interface Piece {
  /** The pane that it is part of, with all its bricks. */
  whole: Tower;
  /** What to draw. Pieces that follow each other may share it. */
  tower: Tower;
  box: Rectangle;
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
    const whole = { pane, boxes: new Boxes().collect(pane, scene, effort) };
    const { width, height } = pane.box;
    // A crowd is cut into slices, each with only its own bricks and those that shade them.
    const room = Math.floor(height / (pane.unit * pane.squeeze) / LEAST_SLICE_CUBES);
    const slices = clamp(Math.ceil(whole.boxes.count / SLICE_BOXES), 1, Math.max(room, 1));
    for (const slice of bandsOf(pane.box, slices, scale)) {
      const sliced = { ...pane, box: slice };
      const share = { ...effort, bricksPerBox: whole.boxes.bricksPerBox };
      const tower =
        slices > 1 ? { pane: sliced, boxes: new Boxes().collect(sliced, scene, share) } : whole;
      // Each band goes through all the boxes, so with many of them more bands only add work.
      const bands = (width * height * scale ** 2) / slices / (pixels + 60 * tower.boxes.count);
      for (const box of bandsOf(slice, Math.ceil(bands), scale)) yield { whole, tower, box };
    }
  }
}

/** From the top down, with edges on whole device pixels. */
function bandsOf({ x, y, width, height }: Rectangle, count: number, scale: number): Rectangle[] {
  const onPixel = (place: number): number => Math.round(place * scale) / scale;
  const [left, right] = [onPixel(x), onPixel(x + width)];
  return Array.from({ length: count }, (_, band) => {
    const [top, bottom] = [band, band + 1].map((at) => onPixel(y + (height * at) / count));
    return { x: left, y: top, width: right - left, height: bottom - top };
  });
}
