import type { Pen, Size } from '../../../ui/canvas/pen.ts';
import { FADED } from '../colouring.ts';
import { BOX_STRIDE, Boxes } from './Boxes.ts';
import { axesOf, type Pane } from './pane.ts';
import { middleHeightOf } from './placement.ts';
import type { StackScene } from './scene.ts';

const EFFORT = { most: 2500, margin: 0 };
const MARGIN = 5;

export type Mapped = Pick<
  StackScene,
  'placement' | 'colouring' | 'palette' | 'ground' | 'height' | 'cut' | 'subject'
>;

/** The whole tower from the front, squeezed into a strip. */
export function drawMinimap(pen: Pen, { width, height }: Size, scene: Mapped): void {
  const { placement, colouring, palette, ground, cut, subject } = scene;
  const [unit, rise] = [(width - 2 * MARGIN) / ground.width, height / scene.height];
  const pane: Pane = {
    ...axesOf({ azimuth: 0, elevation: 0 }),
    placement,
    ground,
    box: { x: 0, y: 0, width, height },
    target: { x: 0, y: 0, z: 0 },
    middle: { x: MARGIN, y: height },
    unit,
    squeeze: rise / unit,
    convergence: 0,
    lowest: 1,
    highest: scene.height,
  };
  const { count, shapes, shades } = new Boxes().collect(pane, scene, EFFORT);
  const ofShade = [palette.border, ...colouring.colours].map((colour) => ({
    colour,
    at: [] as number[],
  }));
  for (let box = 0; box < count; box++) ofShade[shades[box] - FADED].at.push(box * BOX_STRIDE);
  for (const { colour, at } of inDrawingOrder(ofShade)) {
    pen.fillStyle = colour;
    for (const first of at) {
      const tall = Math.max(shapes[first + 5] * unit - 0.5, 1);
      const y = Math.max(0, height - shapes[first + 2] * unit - tall);
      pen.fillRect(
        MARGIN + shapes[first] * unit,
        y,
        Math.max(shapes[first + 3] * unit - 0.5, 1),
        tall,
      );
    }
  }

  if (cut !== null) {
    pen.globalAlpha = 0.8;
    pen.fillStyle = palette.background;
    pen.fillRect(0, 0, width, Math.max(0, height - cut * rise));
    pen.globalAlpha = 1;
  }
  if (subject === null) return;
  const y = height - middleHeightOf(placement, subject) * rise;
  pen.fillStyle = palette.text;
  for (const x of [0, width - MARGIN + 1]) pen.fillRect(x, y - 2, MARGIN - 1, 4);
}

/** Faded bricks first, so that nothing lit is hidden, and then rare colours over common ones. */
function inDrawingOrder<Group extends { at: number[] }>([faded, ...lit]: Group[]): Group[] {
  return [faded, ...lit.toSorted((a, b) => b.at.length - a.at.length)];
}
