import { font, strokeLines } from '../../../ui/canvas/pen.ts';
import { wholeTicks } from '../../../ui/canvas/ticks.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { formatNumber } from '../../../core/words.ts';
import { PAINTS } from '../paints.ts';
import { groundY, ROW_PITCH, rowAt, rowY } from './geometry.ts';
import type { GraphPlot } from './plot.ts';

interface RowLabel {
  label: string;
  y: number;
}

const LABEL_GAP = 14;
const CHARACTER_WIDTH = 6.2;

/** As many rows as have room for a label. */
export function labelledRows({ layout, top, unit, height }: GraphPlot): RowLabel[] {
  const [lowest, highest] = [height, 0].map((y) => rowAt(layout, (y - top) / unit) + 1);
  const leastStep = 30 / (unit * ROW_PITCH);
  const rows = wholeTicks(Math.max(1, lowest), Math.min(layout.rowZ.length, highest), leastStep);
  return rows.map((count) => ({
    label: `${layout.isTree ? 'depth' : 'z'} ${formatNumber(layout.rowZ[count - 1])}`,
    y: Math.round(top + rowY(layout, count - 1) * unit) + 0.5,
  }));
}

/** The part of the view's width that the graph takes. */
function spanOf({ layout, left, slotWidth, width }: GraphPlot): [west: number, east: number] {
  return [Math.max(left - 8, 0), Math.min(left + layout.slotCount * slotWidth + 8, width)];
}

export function drawLevelLines(plot: GraphPlot, levels: RowLabel[]): void {
  const [west, east] = spanOf(plot);
  const ends = levels.flatMap(({ y }) => [west, y, east, y]);
  strokeLines(plot.pen, ends, plot.palette.raised, 1);
}

export function drawGround(plot: GraphPlot): void {
  const { pen, layout, palette, top, unit } = plot;
  const [west, east] = spanOf(plot);
  if (east <= west) return;
  const [y, thickness] = [top + groundY(layout) * unit, clamp(unit * 0.34, 3, 22)];
  pen.beginPath();
  pen.roundRect(west, y, east - west, thickness, Math.min(4, thickness / 2));
  pen.fillStyle = PAINTS[palette.scheme].plinth;
  pen.fill();
  if (thickness < 10) return;
  pen.font = font(Math.min(thickness - 1, 12));
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = palette.text;
  pen.fillText('ground', (west + east) / 2, y + thickness / 2);
}

/** Left of the graph, or on a strip over it once it reaches past the view's edge. */
export function drawLevelLabels(
  { pen, palette, left, height }: GraphPlot,
  levels: RowLabel[],
): void {
  if (levels.length === 0) return;
  const strip = 8 + CHARACTER_WIDTH * Math.max(...levels.map(({ label }) => label.length));
  if (left - LABEL_GAP < strip) {
    pen.fillStyle = palette.background;
    pen.fillRect(0, 0, strip + 5, height);
  }
  pen.font = font(11);
  pen.textAlign = 'right';
  pen.textBaseline = 'middle';
  pen.fillStyle = palette.muted;
  for (const { label, y } of levels) pen.fillText(label, Math.max(left - LABEL_GAP, strip), y);
}
