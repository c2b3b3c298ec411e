import { EMPTY } from '../../../core/beams/grid.ts';
import { strokeLines } from '../../../ui/canvas/pen.ts';
import { isLit } from './colouring.ts';
import type { Scene } from './scene.ts';
import type { Sheet } from './sheet.ts';

/** By kind: from the middle of a tile to one end of its line. */
const REACH_X = [0, 0.34, 0.34, 0, 0.4];
const REACH_Y = [0, -0.34, 0.34, 0.4, 0];

/** Mirrors and splitters: bright where the light has been, dim elsewhere. */
export function drawMirrors(sheet: Sheet, { result, trace, time }: Scene): void {
  const { pen, palette, left, top, unit } = sheet;
  const { width, tiles } = result.grid;
  // Small mirrors take their whole tile, or they could not be told apart.
  const length = unit < 12 ? unit * 1.25 : unit;
  const touched: number[] = [];
  const untouched: number[] = [];
  for (let row = sheet.firstRow; row < sheet.endRow; row++) {
    for (let column = sheet.firstColumn; column < sheet.endColumn; column++) {
      const kind = tiles[row * width + column];
      if (kind === EMPTY) continue;
      const [x, y] = [left + (column + 0.5) * unit, top + (row + 0.5) * unit];
      const [dx, dy] = [REACH_X[kind] * length, REACH_Y[kind] * length];
      const lines = isLit(trace.tileSteps[row * width + column], time) ? touched : untouched;
      lines.push(x - dx, y - dy, x + dx, y + dy);
    }
  }
  const thickness = Math.min(unit * 0.22, 1.2 + unit * 0.05);
  pen.save();
  pen.lineCap = unit < 12 ? 'butt' : 'round';
  // A casing keeps the line legible on any colour.
  if (unit >= 5) strokeLines(pen, touched, palette.floor, Math.max(thickness * 2, 3.4));
  strokeLines(pen, touched, palette.text, thickness);
  pen.globalAlpha = 0.6;
  strokeLines(pen, untouched, palette.muted, thickness);
  pen.restore();
}
