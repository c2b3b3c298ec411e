import { font, strokeLines, type Pen } from '../../../../ui/canvas/pen.ts';
import { wholeTicks } from '../../../../ui/canvas/ticks.ts';
import { formatNumber } from '../../../../core/words.ts';
import type { Palette } from '../../../../ui/theme/palette.ts';
import { cornersOf, dot, levelsInView, weightedSum, toScreen, type Pane } from '../pane.ts';
import { plinthOf, plinthRimOf, standsInView } from '../plinth.ts';
import type { StackPoint } from '../scene.ts';

/** In pixels. */
const LEVEL_SPACING = 30;
const DIGIT_WIDTH = 6.5;
const SHORTEST_NUMBERED_AXIS = 90;

/** The height ruler, and the ground's axes. */
export function drawRulers(pen: Pen, pane: Pane, palette: Palette): void {
  pen.textBaseline = 'middle';
  if (standsInView(pane) && pane.toViewer.z > -0.05) {
    drawAxis(pen, pane, palette, 'x');
    drawAxis(pen, pane, palette, 'y');
  }
  if (pane.up.z > 0.3 && pane.placement.stack.count > 0) drawLevels(pen, pane, palette);
}

/** Numbers an axis along the plinth's nearer edge, and names it. */
function drawAxis(pen: Pen, pane: Pane, palette: Palette, axis: 'x' | 'y'): void {
  const { ground, toViewer, unit } = pane;
  const [other, length, breadth] =
    axis === 'x'
      ? (['y', ground.width, ground.depth] as const)
      : (['x', ground.depth, ground.width] as const);
  const side = toViewer[other] > 1e-4 ? 1 : -1;
  const edge = side > 0 ? breadth + plinthRimOf(pane) : -plinthRimOf(pane);
  const pointAt = (along: number, out = 0): StackPoint => ({
    x: along,
    y: along,
    z: plinthOf(pane).corner.z,
    [other]: edge + side * out,
  });
  const [start, end, outside] = [pointAt(0), pointAt(length), pointAt(0, 1)].map((point) =>
    toScreen(pane, point),
  );
  const pixels = Math.hypot(end.x - start.x, end.y - start.y);
  if (pixels < 0.2 * length * unit || Math.min(start.unit, end.unit) < 0) return;
  // Labels stand square to the edge as it is drawn, on its outer side.
  const normal = { x: (start.y - end.y) / pixels, y: (end.x - start.x) / pixels };
  const outward =
    normal.x * (outside.x - start.x) + normal.y * (outside.y - start.y + 0.1) > 0 ? 1 : -1;
  const label = (text: string, along: number, away: number): void => {
    const { x, y } = toScreen(pane, pointAt(along));
    pen.fillText(text, x + normal.x * outward * away, y + normal.y * outward * away);
  };
  const [first, last] = [ground[axis], ground[axis] + length - 1];
  const labelWidth = Math.max(String(first).length, String(last).length) * DIGIT_WIDTH;
  const sideways = Math.abs(normal.x) * (labelWidth - DIGIT_WIDTH);
  const isNumbered = pixels >= SHORTEST_NUMBERED_AXIS || unit >= 30;
  const leastStep = Math.max(((labelWidth + 10) * length) / pixels, length / 200);
  pen.textAlign = 'center';
  pen.font = font(11);
  pen.fillStyle = palette.muted;
  for (const value of isNumbered ? wholeTicks(first, last, leastStep) : [])
    label(String(value), value - first + 0.5, 11 + sideways / 2);
  pen.font = font(12, 650);
  pen.fillStyle = palette.text;
  label(axis, length / 2, isNumbered ? 26 + sideways : 9);
}

/** Levels, true for the tower's leftmost edge. */
function drawLevels(pen: Pen, pane: Pane, palette: Palette): void {
  const { box, right, up, unit, squeeze } = pane;
  const [corner] = cornersOf(pane.ground).toSorted((a, b) => dot(a, right) - dot(b, right));
  const foot = weightedSum([corner, 1], [right, -1.5 * plinthRimOf(pane) - 4 / unit]);
  const [low, high] = levelsInView(pane);
  const labelWidth = formatNumber(high).length * DIGIT_WIDTH + 9;
  const place = (z: number): { x: number; y: number; unit: number } => {
    const at = toScreen(pane, { ...foot, z });
    return { ...at, x: Math.max(at.x, box.x + labelWidth + 1) };
  };
  const [bottom, top] = [place(low - 1), place(high)];
  if (low > high || Math.min(bottom.unit, top.unit) < 0) return;

  const lines = [bottom.x, bottom.y, top.x, top.y];
  pen.font = font(11);
  pen.textAlign = 'right';
  pen.fillStyle = palette.muted;
  let lastY = Infinity;
  for (const level of wholeTicks(low, high, LEVEL_SPACING / (unit * squeeze * up.z))) {
    const { x, y } = place(level - 0.5);
    // In perspective the far ones crowd together.
    if (lastY - y < 0.6 * LEVEL_SPACING || y < box.y + 8) continue;
    lastY = y;
    lines.push(x - 4, y, x, y);
    pen.fillText(formatNumber(level), x - 7, y);
  }
  pen.globalAlpha = 0.45;
  strokeLines(pen, lines, palette.muted, 1);
  pen.globalAlpha = 1;
  if (pane.lowest > 1) return;
  pen.font = font(12, 650);
  pen.textAlign = 'left';
  pen.fillStyle = palette.text;
  pen.fillText('z', top.x + 4, Math.max(top.y - 4, box.y + 12));
}
