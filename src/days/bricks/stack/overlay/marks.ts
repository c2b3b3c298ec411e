import type { Brick } from '../../../../core/bricks/numbering.ts';
import { circle, font, polygon, strokeLines, type Pen } from '../../../../ui/canvas/pen.ts';
import type { ViewPoint } from '../../../../ui/canvas/spaces.ts';
import { clamp } from '../../../../ui/helpers/maths.ts';
import type { Palette } from '../../../../ui/theme/palette.ts';
import { inkOn } from '../../../../ui/theme/ramp.ts';
import { contains, cornersOf, weightedSum, toScreen, type Pane } from '../pane.ts';
import { AXES, boxOf, middleOf, type Arrow, type Mark } from '../scene.ts';
import { nearFace, pointOn } from './faces.ts';

/** In pixels. A brick with smaller cubes than this gets a ring, since an outline would be lost. */
const OUTLINED_UNIT = 6;
const RING_RADIUS = 9;
const LABEL_HEIGHT = 22;

const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export function drawMark(pen: Pen, pane: Pane, palette: Palette, mark: Mark): void {
  const { brick, z, colour, width = 2, label } = mark;
  const { corner, size } = boxOf(pane.placement, pane.ground, brick, z);
  if (!(corner.z < pane.highest && corner.z + size.z >= pane.lowest)) return;
  const middle = toScreen(pane, weightedSum([corner, 1], [size, 0.5]));
  if (middle.unit < 0) return;
  const faces = AXES.map((axis) => {
    const face = nearFace(pane, corner, size, axis);
    return SQUARE.map(([first, second]) => toScreen(pane, pointOn(face, first, second)));
  });
  const isTiny = middle.unit * pane.squeeze < OUTLINED_UNIT;
  const stroke = (style: string, lineWidth: number): void => {
    Object.assign(pen, { strokeStyle: style, lineWidth, lineJoin: 'round' });
    for (const face of isTiny ? [] : faces) {
      polygon(pen, face);
      pen.stroke();
    }
    if (!isTiny || width < 1.5) return;
    pen.beginPath();
    circle(pen, middle.x, middle.y, RING_RADIUS);
    pen.stroke();
  };
  pen.globalAlpha = 0.3;
  pen.fillStyle = colour;
  for (const face of mark.filled ? faces : []) {
    polygon(pen, face);
    pen.fill();
  }
  pen.globalAlpha = 1;
  // A casing keeps a strong mark clear against bricks of any colour.
  if (width >= 2) stroke(palette.background, width + 2.5);
  stroke(colour, width);
  if (!label || !contains(pane.box, middle)) return;
  const edge = isTiny ? middle.x + RING_RADIUS : Math.max(...faces.flat().map(({ x }) => x));
  drawLabel(pen, pane, mark, { x: edge, y: middle.y }, corner.z);
}

/** To the right of the tower if there is room, or else over it. */
function drawLabel(pen: Pen, pane: Pane, mark: Mark, from: ViewPoint, z: number): void {
  const { label = '', colour } = mark;
  const { box } = pane;
  pen.font = font(12, 650);
  const width = pen.measureText(label).width + 16;
  const beside = Math.max(...cornersOf(pane.ground).map((at) => toScreen(pane, { ...at, z }).x));
  const x = Math.min(clamp(beside, from.x, from.x + 220) + 18, box.x + box.width - width - 2);
  const y = x > from.x + 8 ? from.y : from.y - 1.5 * LABEL_HEIGHT;
  if (y === from.y) strokeLines(pen, [from.x, y, x, y], colour, 1.5);
  pen.beginPath();
  pen.roundRect(x, y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT, 6);
  pen.fillStyle = colour;
  pen.fill();
  pen.fillStyle = inkOn(colour);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillText(label, x + width / 2, y + 0.5);
}

/** From one brick to another, stopping short of their letters, or else of their middles. */
export function drawArrow(
  pen: Pen,
  pane: Pane,
  palette: Palette,
  arrow: Arrow,
  letterSpots: Map<Brick, ViewPoint>,
): void {
  const [from, to] = [arrow.from, arrow.to].map((brick) => ({
    ...toScreen(pane, middleOf(pane.placement, pane.ground, brick)),
    ...letterSpots.get(brick),
  }));
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (!(length > 4 && from.unit > 0 && to.unit > 0)) return;
  const head = clamp(length / 4, 4, 10);
  const start = Math.min(0.3 * length, 0.25 * to.unit);
  const end = length - start;
  pen.save();
  pen.translate(from.x, from.y);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  const half = [
    { x: start, y: head / 8 },
    { x: end - head, y: head / 8 },
    { x: end - head, y: head / 2 },
  ];
  polygon(pen, [...half, { x: end, y: 0 }, ...half.toReversed().map(({ x, y }) => ({ x, y: -y }))]);
  Object.assign(pen, { strokeStyle: palette.background, lineWidth: 2.5, lineJoin: 'round' });
  pen.stroke();
  pen.fillStyle = arrow.colour;
  pen.fill();
  pen.restore();
}
