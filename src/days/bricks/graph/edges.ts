import type { Brick, Bricks } from '../../../core/bricks/numbering.ts';
import { GROUND, listOf } from '../../../core/bricks/stack.ts';
import { polygon } from '../../../ui/canvas/pen.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { FADED } from '../colouring.ts';
import { groundY } from './geometry.ts';
import { nodeBoxOf, showsLabels, type GraphPlot } from './plot.ts';
import { SHORTCUT_COLOUR } from './scene.ts';

const MOST_EDGES = 30_000;

/** Edges of one look, as `x1, y1, x2, y2` one after the other. */
interface Bundle {
  colour: string;
  /** 1 is a plain edge. */
  weight: number;
  alpha: number;
  ends: number[];
}

/** The edges up to each of `bricks`. One between two shining bricks shines too, as the spine does. */
export function drawEdges(plot: GraphPlot, bricks: Bricks | Brick[]): void {
  const { stack, layout, colouring, palette, rings, arrivalOf } = plot;
  const bundle = (colour: string, weight = 1, alpha = 1): Bundle => ({
    colour,
    weight,
    alpha,
    ends: [],
  });
  const [faded, plain] = [bundle(palette.muted, 1, 0.25), bundle(palette.muted, 1, 0.75)];
  const shortcuts = bundle(SHORTCUT_COLOUR, 1.3);
  const shining = colouring.colours.map((colour, shade) => {
    const glow = colouring.glows?.[shade] ?? 0;
    return glow > 0 ? bundle(colour, 1 + 1.5 * glow) : undefined;
  });
  const isRinged = (brick: Brick): boolean => rings?.some((ring) => ring.brick === brick) ?? false;

  for (const brick of bricks) {
    if ((arrivalOf?.(brick) ?? 1) < 1) continue;
    const below = listOf(stack.supporters, brick);
    const sources =
      layout.isTree || below.length === 0
        ? [stack.dominator[brick]]
        : below.subarray(0, Math.ceil(MOST_EDGES / bricks.length));
    for (const source of sources) {
      const shade = colouring.shadeOf(brick);
      const sourceShade = source === GROUND ? shade : colouring.shadeOf(source);
      let chosen = (shining[sourceShade] && shining[shade]) ?? plain;
      if (layout.isTree && below.length > 1) chosen = shortcuts;
      const isDim = shade === FADED || sourceShade === FADED;
      if (isDim && !isRinged(brick) && !isRinged(source)) chosen = faded;
      chosen.ends.push(...endsOf(plot, source, brick));
    }
  }
  for (const each of [faded, plain, shortcuts, ...shining]) if (each) strokeEdges(plot, each);
}

export function drawBoldEdge(plot: GraphPlot, from: Brick, to: Brick, colour: string): void {
  strokeEdges(plot, { colour, weight: 2, alpha: 1, ends: endsOf(plot, from, to) });
}

/** Empty for an edge above or below the view. */
function endsOf(plot: GraphPlot, from: Brick, to: Brick): number[] {
  const [x, y, width, height] = nodeBoxOf(plot, to);
  const [fromX, fromY] =
    from === GROUND ? [x, plot.top + groundY(plot.layout) * plot.unit] : nodeBoxOf(plot, from);
  const isOutside = fromY < 0 || y + height > plot.height;
  return isOutside ? [] : [fromX + width / 2, fromY, x + width / 2, y + height];
}

/** Each edge rises from the holding brick to the held one. */
function strokeEdges(plot: GraphPlot, { colour, weight, alpha, ends }: Bundle): void {
  if (ends.length === 0) return;
  const { pen, unit } = plot;
  const head = showsLabels(plot) ? clamp(unit * 0.1, 4, 8) + weight : 0;
  pen.beginPath();
  for (let at = 0; at < ends.length; at += 4) {
    const [x1, y1, x2, y2] = [ends[at], ends[at + 1], ends[at + 2], ends[at + 3] + head];
    pen.moveTo(x1, y1);
    if (head) pen.bezierCurveTo(x1, (y1 + y2) / 2, x2, (y1 + y2) / 2, x2, y2);
    else pen.lineTo(x2, y2);
  }
  pen.globalAlpha = alpha;
  pen.strokeStyle = pen.fillStyle = colour;
  pen.lineWidth = weight * clamp(unit * 0.025, 0.4, 1.6);
  pen.stroke();
  for (let at = 2; head && at < ends.length; at += 4) {
    const [x, y] = [ends[at], ends[at + 1]];
    polygon(pen, [
      { x, y },
      { x: x - head * 0.6, y: y + head },
      { x: x + head * 0.6, y: y + head },
    ]);
    pen.fill();
  }
  pen.globalAlpha = 1;
}
