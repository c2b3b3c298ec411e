// Where the splitters and their wires are on the way from grid to graph to groups, in tiles.
// Each dot keeps its splitter's place, so the graph can be read against the grid.

import { mean } from 'd3-array';
import type { Wire } from '../../../../core/beams/circuit.ts';
import { entryAt } from '../../../../core/beams/entries.ts';
import { EMPTY, type Grid, type GridSize } from '../../../../core/beams/grid.ts';
import { COLUMN_STEP, exitOf, ROW_STEP } from '../../../../core/beams/rules.ts';
import type { Size } from '../../../../ui/canvas/pen.ts';
import type { WorldPoint } from '../../../../ui/canvas/spaces.ts';
import { between, progress, smooth } from '../../../../ui/helpers/maths.ts';
import { memoEach } from '../../../../ui/helpers/memo.ts';
import { middleOf } from '../../draw/world.ts';
import { beamOfEntry, positionOf } from '../models/beam.ts';
import type { Network } from '../models/network.ts';

/** The times at which the wires, the graph and the groups are complete. */
export const [WIRES, GRAPH, GROUPS] = [100, 200, 300];

/** How far each movement has come, from 0 to 1. They overlap a little, so that none stands still. */
export interface Phases {
  grown: number;
  apart: number;
  taut: number;
  tinted: number;
  merged: number;
}

export function phasesAt(time: number): Phases {
  const phase = (start: number, end: number): number => smooth(progress(time, start, end));
  return {
    grown: phase(0, WIRES),
    apart: phase(WIRES, WIRES + 55),
    taut: phase(WIRES + 45, GRAPH),
    tinted: phase(GRAPH, GRAPH + 35),
    merged: phase(GRAPH + 30, GROUPS),
  };
}

/** From the grid to the graph: across or down, whichever leaves them larger in the view. */
export function offsetOf({ width, height }: GridSize, view: Size, apart: number): WorldPoint {
  const gap = Math.max(width, height) / 14;
  const across = Math.min(view.width / (2 * width + gap), view.height / height);
  const down = Math.min(view.width / width, view.height / (2 * height + gap));
  return across >= down ? { x: (width + gap) * apart, y: 0 } : { x: 0, y: (height + gap) * apart };
}

export interface Disc extends WorldPoint {
  radius: number;
}

/** A wire's start, turns and end, each with its share of the whole length. */
export type Course = (WorldPoint & { share: number })[];

export interface NetworkLayout {
  dots: Disc[];
  groups: Disc[];
  courses: Course[][];
  entryCourses: Course[];
}

export const layoutOf = memoEach((network: Network): NetworkLayout => {
  const { grid, splitters, members, largest, entryWires } = network;
  const radius = Math.max(0.36, Math.max(grid.width, grid.height) / 190);
  const dots = splitters.map(({ tile }) => ({ ...middleOf(positionOf(grid, tile)), radius }));
  const centred = members.map((own) => ({
    x: mean(own, (splitter) => dots[splitter].x)!,
    y: mean(own, (splitter) => dots[splitter].y)!,
    radius: own.length === 1 ? radius : radius * Math.sqrt(own.length) * 1.25,
  }));
  const groups = centred.map((disc, group) =>
    group === largest ? disc : clearOf(centred[largest!], disc, grid),
  );
  const courses = splitters.map(({ wires }, splitter) =>
    wires.map((wire) => courseOf(network, dots[splitter], wire)),
  );
  const entryCourses = entryWires.map((wire, entry) => {
    const beam = beamOfEntry(entryAt(grid, entry));
    return courseOf(network, stepFrom(middleOf(beam), beam.direction, -0.5), wire);
  });
  return { dots, groups, courses, entryCourses };
});

function stepFrom({ x, y }: WorldPoint, direction: number, tiles: number): WorldPoint {
  return { x: x + COLUMN_STEP[direction] * tiles, y: y + ROW_STEP[direction] * tiles };
}

/** Moves a disc out from under the largest, the less the farther away it is. */
function clearOf(largest: Disc, disc: Disc, { width, height }: Grid): Disc {
  const reach = Math.max(width, height) * 0.4;
  const room = largest.radius * 1.3 + disc.radius;
  const distance = Math.hypot(disc.x - largest.x, disc.y - largest.y);
  if (distance >= reach) return disc;
  const angle = Math.atan2(disc.y - largest.y, disc.x - largest.x);
  const out = between(room, Math.max(reach, room), distance / reach);
  return { ...disc, x: largest.x + Math.cos(angle) * out, y: largest.y + Math.sin(angle) * out };
}

function courseOf({ grid, splitters }: Network, start: WorldPoint, wire: Wire): Course {
  const points = [start];
  let { direction } = wire;
  let last = start;
  for (const tile of wire.tiles) {
    last = middleOf(positionOf(grid, tile));
    if (grid.tiles[tile] === EMPTY) continue;
    points.push(last);
    direction = exitOf(grid.tiles[tile], direction);
  }
  const { toSplitter } = wire;
  if (toSplitter === null) points.push(stepFrom(last, direction, 0.5));
  else points.push(middleOf(positionOf(grid, splitters[toSplitter].tile)));

  let length = 0;
  const lengths = points.map(({ x, y }, at) => {
    const before = points[Math.max(0, at - 1)];
    return (length += Math.abs(x - before.x) + Math.abs(y - before.y));
  });
  return points.map(({ x, y }, at) => ({ x, y, share: lengths[at] / length }));
}

export function pointBetween(from: WorldPoint, to: WorldPoint, share: number): WorldPoint {
  return { x: between(from.x, to.x, share), y: between(from.y, to.y, share) };
}

export function pointAlong(course: Course, share: number): WorldPoint {
  const next = Math.max(
    1,
    course.findIndex((point) => point.share >= share),
  );
  const [from, to] = [course[next - 1], course[next]];
  return pointBetween(from, to, progress(share, from.share, to.share));
}

/** A splitter's dot, on its way into its group's disc. */
export function discOf(network: Network, splitter: number, merged: number): Disc {
  const { dots, groups } = layoutOf(network);
  const [dot, group] = [dots[splitter], groups[network.splitters[splitter].group]];
  return { ...pointBetween(dot, group, merged), radius: dot.radius };
}

const CURVE_SHARES = Array.from({ length: 9 }, (_, at) => at / 8);
/** Arrows bend to one side by this share of their length, so that two opposite ones both show. */
const BEND = 0.13;

/** The points of a wire that is being pulled into an arrow from one place to another. */
export function pulledTaut(
  course: Course,
  from: WorldPoint,
  to: WorldPoint,
  taut: number,
): WorldPoint[] {
  const onArrow = (share: number): WorldPoint => {
    const { x, y } = pointBetween(from, to, share);
    const aside = 4 * BEND * share * (1 - share);
    return { x: x + (to.y - from.y) * aside, y: y - (to.x - from.x) * aside };
  };
  if (taut === 0) return course;
  if (taut === 1) return CURVE_SHARES.map(onArrow);
  const shares = [...CURVE_SHARES, ...course.slice(1, -1).map(({ share }) => share)];
  return shares
    .toSorted((one, other) => one - other)
    .map((share) => pointBetween(pointAlong(course, share), onArrow(share), taut));
}
