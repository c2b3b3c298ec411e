import type { GraphLayout } from '../../../core/bricks/graphLayout.ts';
import { GROUND, listOf } from '../../../core/bricks/stack.ts';
import { selectedIn } from '../state/brickIdentity.ts';
import { useBrickView } from '../state/brickView.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { toWorld, type Projection } from '../../../ui/canvas/camera.ts';
import type { LegendSpec } from '../../../ui/stage/Legend.tsx';
import { clamp } from '../../../ui/maths.ts';
import type { Palette } from '../../../ui/theme/palette.ts';
import { font, polygon, type Pen } from '../../../ui/canvas/pen.ts';
import type { Frame } from '../../../ui/canvas/picture.ts';
import { HUES, inkOn } from '../../../ui/theme/ramp.ts';
import { labelOf } from '../names.ts';
import { FADED, colouringOf, type Colouring } from '../colouring.ts';
import { bricksWithin, groundY, ROW_PITCH, rowY } from './geometry.ts';
import { drawLevelLabels, drawLevelLines, levelsInView } from './levels.ts';

const MOST_NODES = 2500;
const MOST_EDGES = 30_000;
/** Pixels a slot from which nodes are labelled, and edges carry arrows. */
const LABELLED_UNIT = 26;
/** In slots. A node of the tree has a second line, for the size of its branch. */
const [NODE_WIDTH, NODE_HEIGHT, TREE_NODE_HEIGHT] = [0.86, 0.42, 0.64];
const SHORTCUT_COLOUR = HUES.green;

export interface Sheet extends Frame, Projection {
  pen: Pen;
  solved: Solved<22>;
  layout: GraphLayout;
  colouring: Colouring;
  selected: number | null;
}

export function graphLegend(solved: Solved<22>, palette: Palette): LegendSpec {
  const { legend } = colouringOf(solved, palette);
  if (!useBrickView.getState().showDominators) return legend;
  const shortcut = { colour: SHORTCUT_COLOUR, label: 'Has several supporters' };
  return { ...legend, swatches: [...(legend.swatches ?? []), shortcut] };
}

export function drawGraph(
  pen: Pen,
  frame: Frame & Projection,
  solved: Solved<22>,
  layout: GraphLayout,
  hovered: number | null = null,
): void {
  const { selectedBrick } = useBrickView.getState();
  const colouring = colouringOf(solved, frame.palette);
  const selected = selectedIn(solved, selectedBrick);
  const sheet: Sheet = { ...frame, pen, solved, layout, colouring, selected };
  const corner = { x: frame.width, y: frame.height };
  const bricks = bricksWithin(
    layout,
    toWorld(frame, { x: 0, y: 0 }),
    toWorld(frame, corner),
    MOST_NODES,
  );
  const levels = levelsInView(sheet);
  drawLevelLines(sheet, levels);
  // An edge may cross the view with both ends outside it, so a small graph tries them all.
  drawEdges(sheet, layout.order.length <= MOST_NODES ? layout.order : bricks);
  drawNodes(sheet, bricks);
  if (frame.unit >= LABELLED_UNIT) drawLabels(sheet, bricks);
  drawLevelLabels(sheet, levels);
  ring(sheet, hovered, frame.palette.text);
  ring(sheet, selected, frame.palette.accent);
}

function boxOf(
  { layout, left, top, unit }: Sheet,
  brick: number,
): [number, number, number, number] {
  const height = layout.isTree ? TREE_NODE_HEIGHT : NODE_HEIGHT;
  const rows = layout.topRow[brick] - layout.row[brick];
  return [
    left + (layout.slot[brick] + 0.5 - NODE_WIDTH / 2) * unit,
    top + (rowY(layout, layout.topRow[brick]) - height / 2) * unit,
    Math.max(NODE_WIDTH * unit, 1.5),
    Math.max((height + rows * ROW_PITCH) * unit, 1.5),
  ];
}

function drawEdges(sheet: Sheet, bricks: Int32Array | number[]): void {
  const { solved, layout, colouring, palette, top, unit, height } = sheet;
  const { supporters, dominator } = solved.result.stack;
  const [faded, plain, shortcuts]: number[][] = [[], [], []];
  for (const brick of bricks) {
    const [x, y, width, tall] = boxOf(sheet, brick);
    if (y + tall > height) continue;
    const below = listOf(supporters, brick);
    const sources =
      layout.isTree || below.length === 0
        ? [dominator[brick]]
        : below.subarray(0, Math.ceil(MOST_EDGES / bricks.length));
    for (const source of sources) {
      const [fromX, fromY] =
        source === GROUND ? [x, top + groundY(layout) * unit] : boxOf(sheet, source);
      if (fromY < 0) continue;
      const ends = source === GROUND ? [brick] : [brick, source];
      const dim =
        ends.every((end) => end !== sheet.selected) &&
        ends.some((end) => colouring.shadeOf(end) === FADED);
      const edges = dim ? faded : layout.isTree && below.length > 1 ? shortcuts : plain;
      edges.push(fromX + width / 2, fromY, x + width / 2, y + tall);
    }
  }
  sheet.pen.globalAlpha = 0.3;
  strokeEdges(sheet, faded, palette.muted);
  sheet.pen.globalAlpha = 1;
  strokeEdges(sheet, plain, palette.muted);
  strokeEdges(sheet, shortcuts, SHORTCUT_COLOUR);
}

/** Each edge rises from the holding brick to the held one. */
function strokeEdges({ pen, unit }: Sheet, ends: number[], colour: string): void {
  if (ends.length === 0) return;
  const head = unit >= LABELLED_UNIT ? clamp(unit * 0.11, 4, 9) : 0;
  pen.beginPath();
  for (let at = 0; at < ends.length; at += 4) {
    const [x1, y1, x2, y2] = [ends[at], ends[at + 1], ends[at + 2], ends[at + 3] + head];
    pen.moveTo(x1, y1);
    if (head) pen.bezierCurveTo(x1, (y1 + y2) / 2, x2, (y1 + y2) / 2, x2, y2);
    else pen.lineTo(x2, y2);
  }
  pen.strokeStyle = pen.fillStyle = colour;
  pen.lineWidth = clamp(unit * 0.025, 0.4, 1.8);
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
}

function drawNodes(sheet: Sheet, bricks: number[]): void {
  const { pen, colouring, palette, unit } = sheet;
  for (const brick of bricks) {
    pen.fillStyle = colouring.colours[colouring.shadeOf(brick)] ?? palette.border;
    if (unit < 12) {
      pen.fillRect(...boxOf(sheet, brick));
      continue;
    }
    pen.beginPath();
    pen.roundRect(...boxOf(sheet, brick), unit * 0.1);
    pen.fill();
  }
}

function drawLabels(sheet: Sheet, bricks: number[]): void {
  const { pen, solved, layout, colouring, palette, unit } = sheet;
  const { fallCount, count } = solved.result.stack;
  const size = Math.min(unit * Math.min(0.28, 1.2 / String(count).length), 18);
  const write = (textOf: (brick: number) => string, down: number): void => {
    for (const brick of bricks) {
      const [x, y, width, height] = boxOf(sheet, brick);
      const shade = colouring.shadeOf(brick);
      pen.fillStyle = shade === FADED ? palette.muted : inkOn(colouring.colours[shade]);
      pen.fillText(textOf(brick), x + width / 2, y + height / 2 + 0.5 + down * size);
    }
  };
  pen.font = font(size, 600);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  write((brick) => labelOf(solved, brick), layout.isTree ? -0.5 : 0);
  pen.font = font(size * 0.8);
  if (layout.isTree) write((brick) => `+${fallCount[brick]}`, 0.55);
}

function ring(sheet: Sheet, brick: number | null, colour: string): void {
  if (brick === null || brick >= sheet.layout.order.length) return;
  const { pen, unit } = sheet;
  const [x, y, width, height] = boxOf(sheet, brick);
  pen.beginPath();
  pen.roundRect(x - 3, y - 3, width + 6, height + 6, unit * 0.1 + 3);
  pen.strokeStyle = colour;
  pen.lineWidth = 2;
  pen.stroke();
}
