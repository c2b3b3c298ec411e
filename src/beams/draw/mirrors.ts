import { EMPTY } from '../../core/beams/grid.ts';
import { strokeLines } from '../../ui/pen.ts';
import { isLit } from '../colouring.ts';
import type { Scene } from '../scene.ts';
import type { Sheet } from './sheet.ts';

/** By kind: from the middle of a tile to one end of its line. */
const REACH_X = [0, 0.34, 0.34, 0, 0.4];
const REACH_Y = [0, -0.34, 0.34, 0.4, 0];

/** Mirrors and splitters: bright where the light has been, dim elsewhere. */
export function drawMirrors(sheet: Sheet, { result, trace, time }: Scene): void {
  const { pen, palette, left, top, unit } = sheet;
  const { width, tiles } = result.grid;
  const touched: number[] = [];
  const untouched: number[] = [];
  for (let row = sheet.firstRow; row < sheet.endRow; row++) {
    for (let column = sheet.firstColumn; column < sheet.endColumn; column++) {
      const kind = tiles[row * width + column];
      if (kind === EMPTY) continue;
      const [x, y] = [left + (column + 0.5) * unit, top + (row + 0.5) * unit];
      const [dx, dy] = [REACH_X[kind] * unit, REACH_Y[kind] * unit];
      const lines = isLit(trace.tileSteps[row * width + column], time) ? touched : untouched;
      lines.push(x - dx, y - dy, x + dx, y + dy);
    }
  }
  const thickness = Math.min(unit * 0.22, 1.2 + unit * 0.05);
  pen.save();
  pen.lineCap = unit < 12 ? 'butt' : 'round';
  // A casing keeps the line legible on any colour.
  if (unit >= 12) strokeLines(pen, touched, palette.floor, thickness * 2);
  strokeLines(pen, touched, palette.text, thickness);
  pen.globalAlpha = 0.6;
  strokeLines(pen, untouched, palette.muted, thickness);
  pen.restore();
}
