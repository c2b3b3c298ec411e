import { prepareCanvas, type Pen } from '../../../ui/canvas/pen.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { memoEach } from '../../../ui/helpers/memo.ts';
import type { Plot } from './plot.ts';

/** How much each copy adds. Each is half the size of the one before, and so twice as soft. */
const STRENGTHS = [0.34, 0.34, 0.36, 0.4];
const COARSEST = 2 ** (STRENGTHS.length - 1);

const canvasesOf = memoEach((_pen: Pen) => STRENGTHS.map(() => document.createElement('canvas')));

/**
 * Lays a blurred copy of what `paint` draws on the plot. Safari has no blur, so `paint` is given a
 * small canvas, whose pixels are `cell` wide, and ever smaller copies of that are added up.
 */
export function drawHalo(plot: Plot, paint: (small: Pen, cell: number) => void): void {
  const { pen, look, grid, unit } = plot;
  const cell = clamp(unit * 0.11, 4, 8);
  // The small pixels are fixed to the grid, or the glow would shimmer as it is panned.
  const block = cell * COARSEST;
  const span = (start: number, tiles: number, room: number): [number, number] => {
    const from = start + block * Math.max(-1, Math.floor(-start / block) - 1);
    return [from, block * Math.ceil((Math.min(start + tiles * unit, room) + block - from) / block)];
  };
  const [left, width] = span(plot.left, grid.width, plot.width);
  const [top, height] = span(plot.top, grid.height, plot.height);
  if (width <= 0 || height <= 0) return;

  const copies = canvasesOf(pen).map((canvas, level) =>
    prepareCanvas(canvas, { width, height, scale: 1 / (cell * 2 ** level) }),
  );
  const [first] = copies;
  first.save();
  first.translate(-left, -top);
  first.globalCompositeOperation = look.blend === 'lighter' ? 'lighter' : 'source-over';
  paint(first, cell);
  first.restore();
  for (let level = 1; level < copies.length; level++)
    copies[level].drawImage(copies[level - 1].canvas, 0, 0, width, height);
  for (let level = copies.length - 1; level >= 0; level--) {
    const copy = copies[level];
    copy.globalCompositeOperation = 'destination-in';
    copy.globalAlpha = STRENGTHS[level];
    copy.fillRect(0, 0, width, height);
    copy.globalCompositeOperation = 'lighter';
    copy.globalAlpha = 1;
    if (copies[level + 1]) copy.drawImage(copies[level + 1].canvas, 0, 0, width, height);
  }

  pen.save();
  pen.globalAlpha *= look.halo;
  pen.imageSmoothingEnabled = true;
  pen.imageSmoothingQuality = plot.hurried ? 'low' : 'high';
  pen.drawImage(first.canvas, left, top, width, height);
  pen.restore();
}
