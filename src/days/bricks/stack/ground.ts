import { formatNumber } from '../../../ui/theme/format.ts';
import { clamp, multiplesOf, roundStep } from '../../../ui/maths.ts';
import type { Palette } from '../../../ui/theme/palette.ts';
import { clipTo, font, polygon, strokeLines, type Pen } from '../../../ui/canvas/pen.ts';
import { footprintCorners, levelsInView, toScreen, type Pane } from './pane.ts';
import type { Scene } from './scene.ts';

/** What lies behind the bricks: the ground with its axes, and the height ruler. */
export function drawBackdrop(pen: Pen, { towers, palette }: Scene): void {
  for (const { pane } of towers) {
    pen.save();
    clipTo(pen, pane.box);
    pen.font = font(11);
    pen.textBaseline = 'middle';
    if (pane.lowest === 1 && levelsInView(pane)[0] === 1) {
      drawGround(pen, pane, palette);
      drawAxis(pen, pane, palette, 'x');
      drawAxis(pen, pane, palette, 'y');
    }
    drawRuler(pen, pane, palette);
    pen.restore();
  }
}

/** In cubes. */
function rimOf({ unit }: Pane): number {
  return Math.max(0.35, 6 / unit);
}

function drawGround(pen: Pen, pane: Pane, palette: Palette): void {
  const { width, depth } = pane.moment.stack;
  polygon(
    pen,
    footprintCorners(pane, rimOf(pane)).map(({ x, y }) => toScreen(pane, x, y, 0)),
  );
  pen.fillStyle = palette.scheme === 'dark' ? palette.raised : palette.floor;
  pen.fill();
  pen.strokeStyle = palette.muted;
  pen.lineWidth = 0.6;
  pen.stroke();
  const step = roundStep(Math.max(10 / pane.unit, (width + depth) / 400));
  const lines = [
    ...multiplesOf(step, 0, width).map((x) => [
      toScreen(pane, x, 0, 0),
      toScreen(pane, x, depth, 0),
    ]),
    ...multiplesOf(step, 0, depth).map((y) => [
      toScreen(pane, 0, y, 0),
      toScreen(pane, width, y, 0),
    ]),
  ].flatMap(([from, to]) => [from.x, from.y, to.x, to.y]);
  strokeLines(pen, lines, palette.border, 1);
}

/** Numbers an axis along the ground's nearer edge, and names it. */
function drawAxis(pen: Pen, pane: Pane, palette: Palette, axis: 'x' | 'y'): void {
  const { right, down, toViewer, unit } = pane;
  const { width, depth, originX, originY } = pane.moment.stack;
  const [other, length, breadth, origin] =
    axis === 'x'
      ? (['y', width, depth, originX] as const)
      : (['x', depth, width, originY] as const);
  const pixelsPerCube = Math.hypot(right[axis], down[axis]);
  if (pixelsPerCube < 0.12 * unit) return;
  const side = toViewer[other] > 1e-6 ? 1 : -1;
  const edge = side > 0 ? breadth + rimOf(pane) : -rimOf(pane);
  // Labels stand square to the edge as it is drawn, on its outer side.
  const normal = { x: -down[axis] / pixelsPerCube, y: right[axis] / pixelsPerCube };
  const outward =
    side * (normal.x * right[other] + normal.y * down[other]) + normal.y * 1e-3 > 0 ? 1 : -1;
  const label = (text: string, along: number, away: number): void => {
    const { x, y } = axis === 'x' ? toScreen(pane, along, edge, 0) : toScreen(pane, edge, along, 0);
    pen.fillText(text, x + normal.x * outward * away, y + normal.y * outward * away);
  };
  pen.textAlign = 'center';
  pen.fillStyle = palette.muted;
  const labelWidth = String(origin + length).length * 7 + 10;
  const step = roundStep(Math.max(labelWidth / pixelsPerCube, length / 200));
  if (length * pixelsPerCube >= 40)
    for (const value of multiplesOf(step, origin, origin + length - Math.max(1, step / 2)))
      label(String(value), value - origin + 0.5, 11 + (Math.abs(normal.x) * (labelWidth - 17)) / 2);
  pen.save();
  pen.font = font(12, 650);
  pen.fillStyle = palette.text;
  label(
    axis,
    length / 2,
    length * pixelsPerCube >= 40 ? 27 + Math.abs(normal.x) * (labelWidth - 17) : 11,
  );
  pen.restore();
}

/** Levels, true for the tower's leftmost edge. */
function drawRuler(pen: Pen, pane: Pane, palette: Palette): void {
  const { box, down, rise } = pane;
  if (-down.z < 0.15 * rise || pane.moment.stack.count === 0) return;
  const [corner] = footprintCorners(pane).toSorted(
    (a, b) => toScreen(pane, a.x, a.y, 0).x - toScreen(pane, b.x, b.y, 0).x,
  );
  const yOf = (z: number): number => toScreen(pane, corner.x, corner.y, z).y;
  const [low, high] = levelsInView(pane);
  if (low > high) return;
  const labelWidth = formatNumber(high).length * 6.5 + 12;
  const edge = toScreen(pane, corner.x, corner.y, 0).x - rimOf(pane) * pane.unit * 1.4 - 8;
  const x = Math.round(clamp(edge, box.x + labelWidth + 12, box.x + box.width)) + 0.5;
  const lines = [x, yOf(low - 1), x, yOf(high)];
  pen.textAlign = 'right';
  pen.fillStyle = palette.muted;
  for (const level of multiplesOf(roundStep(26 / -down.z), low, high)) {
    const y = Math.round(yOf(level - 0.5)) + 0.5;
    lines.push(x - 4, y, x, y);
    pen.fillText(formatNumber(level), x - 7, y);
  }
  strokeLines(pen, lines, palette.muted, 0.6);
  pen.font = font(12, 650);
  pen.textAlign = 'left';
  pen.fillStyle = palette.text;
  if (rise > 0.9 * pane.unit) return pen.fillText('z', x + 4, Math.max(yOf(high) - 4, box.y + 12));
  pen.translate(Math.max(x - labelWidth - 6, box.x + 7), box.y + box.height / 2);
  pen.rotate(-Math.PI / 2);
  pen.textAlign = 'center';
  pen.fillText('z, squeezed to fit', 0, 0);
}
