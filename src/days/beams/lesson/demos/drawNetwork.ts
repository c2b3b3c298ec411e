import { group as groupBy, range } from 'd3-array';
import { toView } from '../../../../ui/canvas/camera.ts';
import { circle, font, polygon } from '../../../../ui/canvas/pen.ts';
import type { ViewPoint, WorldPoint } from '../../../../ui/canvas/spaces.ts';
import { between, clamp, progress } from '../../../../ui/helpers/maths.ts';
import { formatNumber } from '../../../../core/words.ts';
import { inkOn } from '../../../../ui/theme/ramp.ts';
import { drawEntryArrow } from '../../draw/entryBars.ts';
import { drawLight } from '../../draw/light.ts';
import { drawPieces } from '../../draw/pieces.ts';
import type { Plot } from '../../draw/plot.ts';
import { drawFloor, drawTileLines } from '../../draw/rulers.ts';
import { BOLD, PLAIN, THIN } from '../../../../core/beams/weights.ts';
import { letterOf, type Network } from '../models/network.ts';
import {
  discOf,
  layoutOf,
  offsetOf,
  pointBetween,
  pointAlong,
  pulledTaut,
  type Course,
  type Disc,
  type Phases,
} from './graphLayout.ts';

/** How a splitter and its wires look. Equal looks must be one object, so that they draw together. */
export interface Paint {
  colour: string;
  weight: number;
  opacity: number;
}

export interface NetworkScene {
  network: Network;
  phases: Phases;
  paintOf: (splitter: number) => Paint;
  /** An entry whose wire is drawn too. */
  entry?: { index: number; paint: Paint };
}

/** In pixels: smaller dots get no letter, and no arrowheads. */
const [LETTERED_RADIUS, POINTED_RADIUS] = [5.5, 3.5];
/** Below this many pixels a tile, wires crowd each other and letters would cover them. */
const CROWDED_UNIT = 12;
const MOST_LETTERS_IN_DISC = 6;

/** The grid with its wires and, once they have come apart, the graph beside it. */
export function drawNetwork(plot: Plot, scene: NetworkScene): void {
  const { network, phases, paintOf, entry } = scene;
  const byPaint = [...groupBy(range(network.splitters.length), paintOf)].toSorted(
    ([one], [other]) => one.opacity - other.opacity || one.weight - other.weight,
  );
  drawWires(plot, scene, byPaint);
  if (entry) drawEntryArrow(plot, entry.index);
  if (phases.apart === 0) return;

  const offset = offsetOf(network.grid, plot, phases.apart);
  const graph = {
    ...plot,
    left: plot.left + offset.x * plot.unit,
    top: plot.top + offset.y * plot.unit,
  };
  plot.pen.save();
  for (const [paint, splitters] of byPaint)
    drawArrows(
      graph,
      paint,
      splitters.flatMap((splitter) => arrowsOf(scene, splitter)),
      phases,
    );
  if (entry) drawArrows(graph, entry.paint, entryArrows(scene, entry.index), phases);
  for (const [paint, splitters] of byPaint) drawDots(graph, scene, paint, splitters);
  plot.pen.restore();
}

function drawWires(plot: Plot, scene: NetworkScene, byPaint: [Paint, number[]][]): void {
  const { network, phases, entry } = scene;
  const { courses, entryCourses, dots } = layoutOf(network);
  const { pen } = plot;
  // Light adds up, and a thousand wires at full strength would burn the picture white.
  const heaviest = plot.unit < CROWDED_UNIT ? THIN : PLAIN;
  const raysOf = (paint: Paint, own: Course[]): Paint & { ends: number[] } => ({
    ...paint,
    weight: paint.weight === BOLD ? BOLD : Math.min(paint.weight, heaviest),
    ends: own.flatMap((course) => endsOf(plot, course, phases.grown)),
  });
  drawFloor(plot);
  drawTileLines(plot);
  const bundles = byPaint.map(([paint, splitters]) =>
    raysOf(
      paint,
      splitters.flatMap((each) => courses[each]),
    ),
  );
  if (entry) bundles.push(raysOf(entry.paint, [entryCourses[entry.index]]));
  if (phases.grown > 0) drawLight(plot, bundles);
  pen.save();
  // Among a thousand small pieces the wires would be lost.
  pen.globalAlpha = between(1, clamp(plot.unit / 24, 0.3, 1), phases.grown);
  drawPieces(plot, () => true);
  pen.restore();

  const radius = clamp(plot.unit * 0.2, 6, 11);
  if (plot.unit < CROWDED_UNIT) return;
  dots.forEach(({ x, y }, splitter) => {
    const letter = letterOf(network, splitter);
    const { colour, opacity } = scene.paintOf(splitter);
    pen.save();
    pen.globalAlpha = phases.grown;
    const at = toView(plot, { x: x + 0.32, y: y - 0.32 });
    if (letter) drawDisc(plot, at, radius, { colour, opacity }, letter);
    pen.restore();
  });
}

/** The straight stretches of the first `share` of a course. */
function endsOf(plot: Plot, course: Course, share: number): number[] {
  const points =
    share < 1
      ? [...course.filter((point) => point.share < share), pointAlong(course, share)]
      : course;
  return points.slice(1).flatMap((point, at) => {
    const [from, to] = [toView(plot, points[at]), toView(plot, point)];
    return [from.x, from.y, to.x, to.y];
  });
}

interface Arrow {
  points: WorldPoint[];
  /** The radius of the disc that it points at. An arrow that is shrinking away has none. */
  clearance?: number;
}

function radiusOfGroup({ network, phases }: NetworkScene, splitter: number): number {
  const { dots, groups } = layoutOf(network);
  const group = groups[network.splitters[splitter].group];
  return between(dots[splitter].radius, group.radius, phases.merged ** 3);
}

function arrowsOf(scene: NetworkScene, splitter: number): Arrow[] {
  const { network, phases } = scene;
  const { wires, group } = network.splitters[splitter];
  const from = discOf(network, splitter, phases.merged);
  return wires.flatMap(({ toSplitter }, point) => {
    const target = toSplitter ?? splitter;
    const isInner = network.splitters[target].group === group;
    const isGone = target === splitter ? phases.taut === 1 : isInner && phases.merged === 1;
    if (isGone) return [];
    const course = layoutOf(network).courses[splitter][point];
    const points = pulledTaut(course, from, discOf(network, target, phases.merged), phases.taut);
    return { points, clearance: target === splitter ? undefined : radiusOfGroup(scene, target) };
  });
}

/** A short arrow from outside, which need not cross the graph as its wire crosses the grid. */
function entryArrows(scene: NetworkScene, entry: number): Arrow[] {
  const { network } = scene;
  const { toSplitter } = network.entryWires[entry];
  if (toSplitter === null) return [];
  const { groups, entryCourses } = layoutOf(network);
  const [disc, largest] = [groups[network.splitters[toSplitter].group], groups[network.largest!]];
  const outwards = disc === largest ? entryCourses[entry][0] : pointBetween(largest, disc, 2);
  const length = disc.radius + Math.max(network.grid.width, network.grid.height) / 10;
  const start = pointBetween(
    disc,
    outwards,
    length / Math.hypot(outwards.x - disc.x, outwards.y - disc.y),
  );
  return [{ points: [start, disc], clearance: disc.radius }];
}

function drawArrows(plot: Plot, paint: Paint, arrows: Arrow[], { taut, apart }: Phases): void {
  const { pen, unit } = plot;
  const width = clamp(unit * 0.05, 0.7, 2.5) * (0.6 + paint.weight * 0.3);
  pen.globalAlpha = paint.opacity * 0.85 * progress(apart, 0, 0.1);
  pen.strokeStyle = pen.fillStyle = paint.colour;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.beginPath();
  for (const { points } of arrows) {
    points.forEach((point, at) => {
      const { x, y } = toView(plot, point);
      pen[at === 0 ? 'moveTo' : 'lineTo'](x, y);
    });
  }
  pen.stroke();
  if (unit * 0.36 < POINTED_RADIUS) return;
  pen.globalAlpha = paint.opacity * taut;
  for (const arrow of arrows) drawHead(plot, arrow, clamp(unit * 0.27, 6, 13));
}

/** An arrowhead whose tip touches the disc at the arrow's end. */
function drawHead(plot: Plot, { points, clearance }: Arrow, length: number): void {
  if (clearance === undefined) return;
  const end = points.at(-1)!;
  const distance = ({ x, y }: WorldPoint): number => Math.hypot(x - end.x, y - end.y);
  const outside = points.findLast((point) => distance(point) > clearance + length / plot.unit / 2);
  if (!outside) return;
  const [dx, dy] = [
    (outside.x - end.x) / distance(outside),
    (outside.y - end.y) / distance(outside),
  ];
  const { x, y } = toView(plot, { x: end.x + dx * clearance, y: end.y + dy * clearance });
  const corner = (side: number): ViewPoint => ({
    x: x + (dx - side * dy * 0.45) * length,
    y: y + (dy + side * dx * 0.45) * length,
  });
  polygon(plot.pen, [{ x, y }, corner(1), corner(-1)]);
  plot.pen.fill();
}

function drawDots(plot: Plot, scene: NetworkScene, paint: Paint, splitters: number[]): void {
  const { network, phases } = scene;
  const { pen, unit } = plot;
  const leastLabelled = letterOf(network, 0) ? LETTERED_RADIUS + 1 : 1.5;
  const draw = ({ radius, ...point }: Disc, label?: string): void =>
    drawDisc(
      plot,
      toView(plot, point),
      Math.max(label ? leastLabelled : 1.5, radius * unit) * phases.apart,
      paint,
      label,
    );
  const membersOf = (splitter: number): number[] =>
    network.members[network.splitters[splitter].group];

  pen.globalAlpha = 1;
  for (const splitter of splitters) {
    if (phases.merged < 1 || membersOf(splitter).length === 1)
      draw(discOf(network, splitter, phases.merged), letterOf(network, splitter));
  }
  pen.globalAlpha = progress(phases.merged, 0.6, 0.95);
  for (const splitter of splitters) {
    const members = membersOf(splitter);
    if (members.length === 1 || members[0] !== splitter) continue;
    const group = layoutOf(network).groups[network.splitters[splitter].group];
    const letters = members.map((member) => letterOf(network, member)).join('');
    const isSpelt = letters !== '' && letters.length <= MOST_LETTERS_IN_DISC;
    draw(
      { ...group, radius: radiusOfGroup(scene, splitter) },
      isSpelt ? letters : formatNumber(members.length),
    );
  }
}

function drawDisc(
  { pen, palette }: Plot,
  { x, y }: ViewPoint,
  radius: number,
  { colour, opacity }: Omit<Paint, 'weight'>,
  label?: string,
): void {
  const strength = pen.globalAlpha;
  pen.beginPath();
  circle(pen, x, y, radius);
  // Solid underneath, so that a faint disc still hides the arrows that end in it.
  pen.fillStyle = palette.background;
  if (opacity < 1) pen.fill();
  pen.globalAlpha = strength * Math.max(opacity, 0.35);
  pen.fillStyle = colour;
  pen.fill();
  pen.globalAlpha = strength;
  if (!label || radius < LETTERED_RADIUS) return;
  pen.font = font(Math.min(radius * 1.25, (radius * 2.3) / label.length, 20), 650);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = opacity < 1 ? palette.muted : inkOn(colour);
  pen.fillText(label, x, y + radius * 0.06);
}
