import type { Marks, Trace } from '../../../core/beams/trace.ts';
import { circle, strokeLines } from '../../../ui/canvas/pen.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import type { Region } from '../tiles.ts';
import { beamPoint, isInView, type Plot } from './plot.ts';
import { linesAlong } from './rays.ts';
import { BAR_GAP } from './world.ts';

/** In pixels: a frame around a tile must be large enough to find at any zoom. */
export const SMALLEST_FRAME = 10;
/** From this many pixels a tile, the finished picture has room to mark where light repeats itself. */
const REPEAT_UNIT = 12;

/** A dot where the light leaves the grid, and a ring where it stops because it has been there. */
export function drawEnds(plot: Plot, trace: Trace, time: number): void {
  const { pen, palette, unit } = plot;
  pen.fillStyle = pen.strokeStyle = palette.text;
  outline(plot, trace.exits, time, 0.5 + BAR_GAP / 2 / unit, clamp(unit * 0.15, 1, 2.4));
  pen.fill();
  if (unit < REPEAT_UNIT && time >= trace.stepCount - 1) return;
  outline(plot, trace.repeats, time, 0.5, clamp(unit * 0.11, 2.2, 6));
  pen.lineWidth = clamp(unit * 0.025, unit < REPEAT_UNIT ? 0.6 : 1, 2);
  pen.stroke();
}

function outline(plot: Plot, marks: Marks, time: number, ahead: number, radius: number): void {
  const { pen, grid } = plot;
  const [firstBeam, endBeam] = [plot.firstRow * grid.width * 4, plot.endRow * grid.width * 4];
  const { beams, steps } = marks;
  pen.beginPath();
  for (let at = 0; at < beams.length && steps[at] <= time; at++) {
    if (beams[at] < firstBeam || beams[at] >= endBeam) continue;
    const point = beamPoint(plot, beams[at], ahead);
    if (isInView(plot, point)) circle(pen, point.x, point.y, radius);
  }
}

/** Where a beam that is only pointed at would come in. It is dashed, since it is not light. */
export function drawPreviewWay(plot: Plot, beams: number[]): void {
  const { pen, look, unit } = plot;
  const lines = linesAlong(plot, beams);
  const width = clamp(unit * 0.06, 1.5, 3);
  pen.save();
  pen.lineCap = 'butt';
  strokeLines(pen, lines, look.floor, width + 2);
  pen.setLineDash([width * 2.5, width * 2]);
  strokeLines(pen, lines, look.hot, width);
  pen.restore();
}

/** A frame round some tiles, such as the selected one. */
export function frameRegion(plot: Plot, region: Region): void {
  const { pen, look, palette, left, top, unit } = plot;
  const [width, height] = [region.width, region.height].map((tiles) =>
    Math.max(tiles * unit, SMALLEST_FRAME),
  );
  const x = left + (region.column + region.width / 2) * unit - width / 2;
  const y = top + (region.row + region.height / 2) * unit - height / 2;
  for (const [style, lineWidth] of [
    [look.floor, 4.5],
    [palette.accent, 2],
  ] as const) {
    pen.strokeStyle = style;
    pen.lineWidth = lineWidth;
    pen.strokeRect(x, y, width, height);
  }
}
