import { clipTo, font, strokeLines, type Pen } from '../../../../ui/canvas/pen.ts';
import type { Palette } from '../../../../ui/theme/palette.ts';
import type { Pane } from '../pane.ts';
import type { Shown } from '../picking.ts';
import { drawLetters, letterSpotsOf } from './letters.ts';
import { drawArrow, drawMark } from './marks.ts';
import { drawRulers } from './rulers.ts';

const NARROW = 660;

/** What goes over the bricks: rulers, letters, marks and titles. */
export function drawOverlay(pen: Pen, { scene, towers }: Shown, withRulers = true): void {
  const { palette, marks = [], arrows = [] } = scene;
  for (const tower of towers) {
    const { pane } = tower;
    pen.save();
    clipTo(pen, pane.box);
    const top = pane.placement === scene.before ? Infinity : scene.height;
    if (withRulers) drawRulers(pen, { ...pane, highest: Math.min(pane.highest, top) }, palette);
    const letterSpots = letterSpotsOf(scene, tower);
    for (const arrow of arrows) drawArrow(pen, pane, palette, arrow, letterSpots);
    for (const mark of marks) drawMark(pen, pane, palette, mark);
    drawLetters(pen, scene, tower, letterSpots);
    pen.restore();
  }
  const panes = towers.map(({ pane }) => pane);
  drawTitles(pen, panes, palette);
  if (panes[0].squeeze === 1) return;
  Object.assign(pen, { font: font(11), fillStyle: palette.muted, textAlign: 'right' });
  const { x, width, height } = panes[panes.length - 1].box;
  const note = 'Heights are squeezed to fit';
  pen.fillText(note, Math.max(x + width - 44, pen.measureText(note).width + 4), height - 8);
}

/** Each title stands over all the panes of its tower, and a line parts the two towers. */
function drawTitles(pen: Pen, panes: Pane[], palette: Palette): void {
  // On a narrow stage, the choice of Before or After floats over the top of the picture.
  const top = panes.reduce((sum, { box }) => sum + box.width, 0) < NARROW ? 38 : 6;
  for (const { title, placement, box } of panes) {
    if (!title) continue;
    const width = box.width * panes.filter((each) => each.placement === placement).length;
    if (box.x > 0) strokeLines(pen, [box.x, 8, box.x, box.height - 8], palette.border, 1);
    Object.assign(pen, { font: font(13, 650), textAlign: 'center', textBaseline: 'middle' });
    const pill = pen.measureText(title).width + 20;
    pen.beginPath();
    pen.roundRect(box.x + (width - pill) / 2, top, pill, 24, 12);
    pen.fillStyle = palette.raised;
    pen.fill();
    pen.fillStyle = palette.text;
    pen.fillText(title, box.x + width / 2, top + 12.5);
  }
}
