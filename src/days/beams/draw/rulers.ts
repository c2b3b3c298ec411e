import { multiplesOf, roundStep } from '../../../ui/maths.ts';
import { font, strokeLines } from '../../../ui/canvas/pen.ts';
import { RULED_UNIT } from './camera.ts';
import { snap, type Sheet } from './sheet.ts';

const LABEL_HEIGHT = 15;
const DIGIT_WIDTH = 6.5;

export function drawTileLines(sheet: Sheet): void {
  const { pen, palette, grid, left, top, unit, scale } = sheet;
  if (unit < RULED_UNIT) return;
  const crisp = (position: number): number => snap(position, sheet) + 0.5 / scale;
  const [west, east] = [sheet.firstColumn, sheet.endColumn].map((at) => left + at * unit);
  const [north, south] = [sheet.firstRow, sheet.endRow].map((at) => top + at * unit);
  const lines: number[] = [];
  for (
    let column = sheet.firstColumn + 1;
    column < grid.width && column < sheet.endColumn;
    column++
  )
    lines.push(crisp(left + column * unit), north, crisp(left + column * unit), south);
  for (let row = sheet.firstRow + 1; row < grid.height && row < sheet.endRow; row++)
    lines.push(west, crisp(top + row * unit), east, crisp(top + row * unit));
  pen.lineCap = 'butt';
  strokeLines(pen, lines, palette.background, 1 / scale);
}

/** Row and column numbers: beyond the bars, or along the view's edge once those are out of it. */
export function drawNumbers(sheet: Sheet, barsEnd: number): void {
  const { pen, palette, left, top, unit } = sheet;
  if (unit < RULED_UNIT) return;
  const labelWidth = String(Math.max(sheet.endColumn, sheet.endRow)).length * DIGIT_WIDTH + 8;
  const y = Math.max(top - barsEnd - LABEL_HEIGHT, 0);
  const x = Math.max(left - barsEnd - labelWidth, 0);
  pen.save();
  pen.globalAlpha = 0.86;
  pen.fillStyle = palette.background;
  if (top < LABEL_HEIGHT) pen.fillRect(0, 0, sheet.width, LABEL_HEIGHT);
  if (left < labelWidth) pen.fillRect(0, 0, labelWidth, sheet.height);
  pen.restore();
  pen.font = font(10.5);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = palette.muted;
  const everyFew = (pixels: number, first: number, end: number): number[] =>
    multiplesOf(roundStep(pixels / unit), first, end - 1);
  for (const column of everyFew(labelWidth, sheet.firstColumn, sheet.endColumn)) {
    const middle = left + (column + 0.5) * unit;
    if (middle > x + labelWidth) pen.fillText(String(column), middle, y + LABEL_HEIGHT / 2 + 1);
  }
  for (const row of everyFew(LABEL_HEIGHT, sheet.firstRow, sheet.endRow)) {
    const middle = top + (row + 0.5) * unit;
    if (middle > y + LABEL_HEIGHT) pen.fillText(String(row), x + labelWidth / 2, middle);
  }
}
