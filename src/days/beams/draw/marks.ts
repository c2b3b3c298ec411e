import type { TilePosition } from '../../../core/beams/grid.ts';
import type { Marks } from '../../../core/beams/trace.ts';
import { clamp } from '../../../ui/maths.ts';
import { circle, strokeLines } from '../../../ui/canvas/pen.ts';
import { BAR_GAP } from './camera.ts';
import type { Scene } from './scene.ts';
import { beamPoint, isOnSheet, type Sheet } from './sheet.ts';

/** Unlike any colour of the ramps. */
const PATH_COLOUR = '#17c4f0';
/** In pixels: a frame around a tile must be large enough to find at any zoom. */
export const SMALLEST_FRAME = 10;
/** From this many pixels a tile, the finished picture has room to mark where light repeats itself. */
const REPEAT_UNIT = 10;

/** A dot where the light leaves the grid, and a ring where it stops because it has been there. */
export function drawEnds(sheet: Sheet, { trace, time }: Scene): void {
  const { pen, palette, unit } = sheet;
  if (!sheet.near) return;
  pen.fillStyle = pen.strokeStyle = palette.text;
  outline(sheet, trace.exits, time, 0.5 + BAR_GAP / 2 / unit, clamp(unit * 0.15, 1.2, 3));
  pen.fill();
  if (unit < REPEAT_UNIT && time >= trace.stepCount - 1) return;
  outline(sheet, trace.repeats, time, 0.5, clamp(unit * 0.11, 2.2, 6));
  pen.lineWidth = clamp(unit * 0.04, 1, 2);
  pen.stroke();
}

function outline(sheet: Sheet, marks: Marks, time: number, ahead: number, radius: number): void {
  const { pen, grid } = sheet;
  const [firstBeam, endBeam] = [sheet.firstRow * grid.width * 4, sheet.endRow * grid.width * 4];
  const { beams, steps } = marks;
  pen.beginPath();
  for (let at = 0; at < beams.length && steps[at] <= time; at++) {
    if (beams[at] < firstBeam || beams[at] >= endBeam) continue;
    const point = beamPoint(sheet, beams[at], ahead);
    if (isOnSheet(sheet, point)) circle(pen, point.x, point.y, radius);
  }
}

/** The shortest way from the entry to the selected tile. */
export function drawPath(sheet: Sheet, { path }: Scene): void {
  const { pen, palette, unit } = sheet;
  const lines: number[] = [];
  let from = path.length > 0 ? beamPoint(sheet, path[0], -0.5) : { x: 0, y: 0 };
  // Far out, bends smaller than a pixel are left out.
  const stride = Math.ceil(1 / unit);
  for (let step = (path.length - 1) % stride; step >= 0 && step < path.length; step += stride) {
    const direction = path[step] & 3;
    if (stride === 1 && step + 1 < path.length && (path[step + 1] & 3) === direction) continue;
    const to = beamPoint(sheet, path[step]);
    lines.push(from.x, from.y, to.x, to.y);
    from = to;
  }
  const width = clamp(unit * 0.16, 2, 6);
  pen.lineCap = 'round';
  strokeLines(pen, lines, palette.floor, width + 3);
  strokeLines(pen, lines, PATH_COLOUR, width);
}

export function frameTile(sheet: Sheet, { row, column }: TilePosition): void {
  const { pen, palette, left, top, unit } = sheet;
  const side = Math.max(unit, SMALLEST_FRAME);
  const [x, y] = [left + (column + 0.5) * unit, top + (row + 0.5) * unit];
  for (const [style, width] of [
    [palette.floor, 4.5],
    [PATH_COLOUR, 2],
  ] as const) {
    pen.strokeStyle = style;
    pen.lineWidth = width;
    pen.strokeRect(x - side / 2, y - side / 2, side, side);
  }
}
