import type { Brick } from '../../../core/bricks/numbering.ts';
import { font } from '../../../ui/canvas/pen.ts';
import { inkOn } from '../../../ui/theme/ramp.ts';
import { FADED } from '../colouring.ts';
import { nodeBoxOf, showsLabels, NODE_WIDTH, type NodeBox, type GraphPlot } from './plot.ts';

/** Pixels a slot below which a node is a plain rectangle. */
const BEVELLED_UNIT = 12;

export function drawNodes(plot: GraphPlot, bricks: Brick[]): void {
  const { pen, colouring, palette, unit, arrivalOf } = plot;
  for (const brick of bricks) {
    const [shade, box] = [colouring.shadeOf(brick), nodeBoxOf(plot, brick)];
    const colour = colouring.colours[shade] ?? palette.border;
    const arrival = arrivalOf?.(brick) ?? 1;
    if (arrival === 0) continue;
    pen.globalAlpha = arrival;
    if (unit < BEVELLED_UNIT) {
      pen.fillStyle = colour;
      pen.fillRect(...box);
    } else if (shade === FADED) {
      fillBox(plot, box, palette.border);
      fillBox(plot, grown(box, -1), palette.panel);
    } else drawBlock(plot, box, colour, colouring.glows?.[shade] ?? 0);
  }
  pen.globalAlpha = 1;
}

/** Lit from above, like the bricks of the stack. */
function drawBlock(plot: GraphPlot, box: NodeBox, colour: string, glow: number): void {
  const { pen, unit, palette } = plot;
  const [x, y, width, height] = box;
  const alpha = pen.globalAlpha;
  if (glow > 0 && palette.scheme === 'dark') {
    pen.globalAlpha = alpha * glow * 0.1;
    for (const reach of [0.05, 0.11, 0.18]) fillBox(plot, grown(box, reach * unit), colour);
    pen.globalAlpha = alpha;
  }
  const bevel = Math.min(unit * 0.045, 3.5);
  fillBox(plot, box, colour);
  fillBox(plot, box, 'rgba(0, 0, 0, 0.28)');
  fillBox(plot, [x + 0.5, y + 0.5, width - 1, height - 0.5 - bevel], colour);
}

function fillBox({ pen, unit, slotWidth }: GraphPlot, box: NodeBox, colour: string): void {
  const growth = box[2] - slotWidth * NODE_WIDTH;
  pen.beginPath();
  pen.roundRect(...box, unit * 0.09 + growth / 2);
  pen.fillStyle = colour;
  pen.fill();
}

function grown([x, y, width, height]: NodeBox, by: number): NodeBox {
  return [x - by, y - by, width + 2 * by, height + 2 * by];
}

export function drawLabels(plot: GraphPlot, bricks: Brick[]): void {
  if (!showsLabels(plot)) return;
  const { pen, stack, colouring, palette, unit, labelOf, arrivalOf, showsFalls } = plot;
  const longest = labelOf(stack.count - 1).length;
  const size = Math.min(
    unit * (longest === 1 && !showsFalls ? 0.34 : 0.28),
    (unit * 1.2) / longest,
    20,
  );
  const write = (textOf: (brick: Brick) => string, down: number): void => {
    for (const brick of bricks) {
      if ((arrivalOf?.(brick) ?? 1) < 0.5) continue;
      const [x, y, width, height] = nodeBoxOf(plot, brick);
      const shade = colouring.shadeOf(brick);
      pen.fillStyle = shade === FADED ? palette.muted : inkOn(colouring.colours[shade]);
      pen.fillText(textOf(brick), x + width / 2, y + height / 2 + down * size);
    }
  };
  pen.font = font(size, 600);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  write(labelOf, showsFalls ? -0.5 : 0);
  pen.font = font(size * 0.8);
  if (showsFalls) write((brick) => `+${stack.fallCount[brick]}`, 0.5);
}

export function drawRing(plot: GraphPlot, brick: Brick, colour: string): void {
  const { pen, unit } = plot;
  const gap = unit < BEVELLED_UNIT ? 6 : 3;
  pen.beginPath();
  pen.roundRect(...grown(nodeBoxOf(plot, brick), gap), unit * 0.09 + gap);
  pen.strokeStyle = colour;
  pen.lineWidth = 2;
  pen.stroke();
}
