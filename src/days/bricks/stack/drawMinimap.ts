import { selectedIn } from '../state/brickIdentity.ts';
import { useBrickView } from '../state/brickView.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import type { Pen } from '../../../ui/canvas/pen.ts';
import type { Frame } from '../../../ui/canvas/picture.ts';
import { FADED, colouringOf } from '../colouring.ts';
import { BOX_STRIDE, Boxes } from './Boxes.ts';
import { heightAt } from './drop.ts';
import { towerHeight } from './framing.ts';
import { axesOf, type Pane } from './pane.ts';
import { momentOf } from './scene.ts';

const MOST_BOXES = 2500;
const MARGIN = 5;

const boxes = new Boxes();

export function drawMinimap(pen: Pen, { width, height, palette }: Frame, solved: Solved<22>): void {
  const { stack } = solved.result;
  const view = useBrickView.getState();
  const highest = towerHeight(stack, view);
  const [unit, rise] = [(width - 2 * MARGIN) / stack.width, height / highest];
  const pane: Pane = {
    ...axesOf({ azimuth: 0, elevation: 0 }, unit, rise),
    moment: momentOf(solved, view),
    box: { x: 0, y: 0, width, height },
    target: { x: 0, y: 0, z: 0 },
    middle: { x: MARGIN, y: height },
    lowest: 1,
    highest,
  };
  const colouring = colouringOf(solved, palette);
  const { count, shapes, shades } = boxes.collect(pane, colouring, MOST_BOXES);
  const ofShade = [palette.border, ...colouring.colours].map((colour) => ({
    colour,
    at: [] as number[],
  }));
  for (let box = 0; box < count; box++) ofShade[shades[box] - FADED].at.push(box * BOX_STRIDE);
  for (const { colour, at } of inDrawingOrder(ofShade)) {
    pen.fillStyle = colour;
    for (const first of at) {
      const tall = Math.max(shapes[first + 5] * rise - 0.5, 1);
      const y = Math.max(0, height - shapes[first + 2] * rise - tall);
      pen.fillRect(
        MARGIN + shapes[first] * unit,
        y,
        Math.max(shapes[first + 3] * unit - 0.5, 1),
        tall,
      );
    }
  }

  if (view.cut !== null) {
    pen.globalAlpha = 0.8;
    pen.fillStyle = palette.background;
    pen.fillRect(0, 0, width, Math.max(0, height - view.cut * rise));
    pen.globalAlpha = 1;
  }
  const selected = selectedIn(solved, view.selectedBrick);
  if (selected === null) return;
  const y = height - (heightAt(pane.moment, stack.dropOrder.indexOf(selected)) - 0.5) * rise;
  pen.fillStyle = palette.text;
  for (const x of [0, width - MARGIN + 1]) pen.fillRect(x, y - 2, MARGIN - 1, 4);
}

/** Faded bricks first, so that nothing lit is hidden, and then rare colours over common ones. */
function inDrawingOrder<Group extends { at: number[] }>([faded, ...lit]: Group[]): Group[] {
  return [faded, ...lit.toSorted((a, b) => b.at.length - a.at.length)];
}
