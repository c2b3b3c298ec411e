import { formatNumber } from '../../../ui/theme/format.ts';
import { multiplesOf, roundStep } from '../../../ui/maths.ts';
import { font, strokeLines } from '../../../ui/canvas/pen.ts';
import type { Sheet } from './drawGraph.ts';
import { groundY, ROW_PITCH, rowAt, rowY } from './geometry.ts';

interface Level {
  label: string;
  y: number;
}

const LABEL_GAP = 14;
const CHARACTER_WIDTH = 6.2;

/** The ground, and then as many rows as have room for a label. */
export function levelsInView({ layout, top, unit, height }: Sheet): Level[] {
  const [lowest, highest] = [height, 0].map((y) => rowAt(layout, (y - top) / unit) + 1);
  const step = roundStep(30 / (unit * ROW_PITCH));
  const rows = multiplesOf(step, Math.max(1, lowest), Math.min(layout.rowZ.length, highest));
  return [
    { label: 'ground', y: top + groundY(layout) * unit },
    ...rows.map((count) => ({
      label: `${layout.isTree ? 'depth' : 'z'} ${formatNumber(layout.rowZ[count - 1])}`,
      y: Math.round(top + rowY(layout, count - 1) * unit) + 0.5,
    })),
  ];
}

export function drawLevelLines(
  { pen, layout, palette, left, unit, width }: Sheet,
  [ground, ...rows]: Level[],
): void {
  const [west, east] = [Math.max(left - 8, 0), Math.min(left + layout.slotCount * unit + 8, width)];
  strokeLines(
    pen,
    rows.flatMap(({ y }) => [west, y, east, y]),
    palette.raised,
    1,
  );
  strokeLines(pen, [west, ground.y, east, ground.y], palette.muted, 2);
}

/** Left of the graph, or on a strip over it once it reaches past the view's edge. */
export function drawLevelLabels({ pen, palette, left, height }: Sheet, levels: Level[]): void {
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
