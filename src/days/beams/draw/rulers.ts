import { font } from '../../../ui/canvas/pen.ts';
import { wholeTicks } from '../../../ui/canvas/ticks.ts';
import { progress } from '../../../ui/helpers/maths.ts';
import { drawRays } from './light.ts';
import { hasNumbers, rimOf, RULED_UNIT } from './world.ts';
import { snap, type Plot } from './plot.ts';

const LABEL_HEIGHT = 15;
const DIGIT_WIDTH = 6.5;
/** From afar the numbers are only landmarks, at least this far apart. */
const SPARSE_PIXELS = 50;

/** The unlit grid, with a hairline round it. */
export function drawFloor(plot: Plot): void {
  const { pen, look, grid, left, top, unit, scale } = plot;
  const [width, height] = [grid.width, grid.height].map((tiles) => snap(tiles * unit, plot));
  pen.fillStyle = look.floor;
  pen.fillRect(left, top, width, height);
  pen.strokeStyle = look.rule;
  pen.lineWidth = 1 / scale;
  pen.strokeRect(left - 0.5 / scale, top - 0.5 / scale, width + 1 / scale, height + 1 / scale);
}

export function drawTileLines(plot: Plot): void {
  const { left, top, unit, firstRow, endRow, firstColumn, endColumn } = plot;
  if (unit < RULED_UNIT) return;
  const [west, east] = [firstColumn, endColumn].map((at) => left + at * unit);
  const [north, south] = [firstRow, endRow].map((at) => top + at * unit);
  const lines: number[] = [];
  for (let column = firstColumn + 1; column < endColumn; column++)
    lines.push(left + column * unit, north, left + column * unit, south);
  for (let row = firstRow + 1; row < endRow; row++)
    lines.push(west, top + row * unit, east, top + row * unit);
  plot.pen.save();
  plot.pen.globalAlpha = 0.7 * progress(unit, RULED_UNIT - 4, 2 * RULED_UNIT);
  drawRays(plot, lines, plot.look.rule, 1 / plot.scale);
  plot.pen.restore();
}

/** Row and column numbers: beyond the bars, or along the view's edge once those are out of it. */
export function drawNumbers(plot: Plot): void {
  const { pen, palette, left, top, unit } = plot;
  if (!hasNumbers(plot, unit, plot.without)) return;
  const barsEnd = rimOf(plot, plot.without);
  const labelWidth = String(Math.max(plot.endColumn, plot.endRow)).length * DIGIT_WIDTH + 8;
  const y = Math.max(top - barsEnd - LABEL_HEIGHT, 0);
  const x = Math.max(left - barsEnd - labelWidth, 0);
  pen.save();
  pen.globalAlpha = 0.86;
  pen.fillStyle = palette.background;
  if (top < LABEL_HEIGHT) pen.fillRect(0, 0, plot.width, LABEL_HEIGHT);
  if (left < labelWidth) pen.fillRect(0, 0, labelWidth, plot.height);
  pen.restore();
  pen.font = font(10.5);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = palette.muted;
  const everyFew = (pixels: number, first: number, end: number): number[] =>
    wholeTicks(first, end - 1, (unit < RULED_UNIT ? SPARSE_PIXELS : pixels) / unit);
  for (const column of everyFew(labelWidth, plot.firstColumn, plot.endColumn)) {
    const middle = left + (column + 0.5) * unit;
    if (middle > x + labelWidth) pen.fillText(String(column), middle, y + LABEL_HEIGHT / 2 + 1);
  }
  for (const row of everyFew(LABEL_HEIGHT, plot.firstRow, plot.endRow)) {
    const middle = top + (row + 0.5) * unit;
    if (middle > y + LABEL_HEIGHT) pen.fillText(String(row), x + labelWidth / 2, middle);
  }
}
