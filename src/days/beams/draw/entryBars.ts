import type { GridResult } from '../../../core/analyse.ts';
import { entryAt, entryIndex } from '../../../core/beams/entries.ts';
import {
  beamOf,
  COLUMN_STEP,
  type Heading,
  HEADINGS,
  ROW_STEP,
} from '../../../core/beams/rules.ts';
import { star } from '../../../ui/canvas/pen.ts';
import type { ViewPoint } from '../../../ui/canvas/spaces.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { tileIndex } from '../tiles.ts';
import { barLength, bestOfBar, entriesPerBar, rankingOf } from './bars.ts';
import { drawRays } from './light.ts';
import { arrowhead, beamPoint, snap, type Plot } from './plot.ts';
import { placeInSweep } from './sweep.ts';
import { BAR_GAP, longestBar } from './world.ts';

/** The bars round the grid. Entries go by their index. */
export interface EntryBars {
  result: GridResult;
  /** It gets the star. */
  best?: number;
  /** Those to pick out: the pinned one, and the one pointed at. */
  marked: number[];
  /** Only entries up to this place in the sweep show their score. The others are stubs. */
  scoredUpTo: number;
}

const STUB = 2;

export function drawBars(plot: Plot, { result, best, marked, scoredUpTo }: EntryBars): void {
  const { look, palette, grid, unit } = plot;
  const ranking = rankingOf(result);
  const isScored = (entry: number): boolean => placeInSweep(grid, entry) <= scoredUpTo;
  const lengthOf = (entry: number): number =>
    isScored(entry) ? barLength(ranking, result.entryScores[entry]) * longestBar(plot) : STUB;
  const lineOf = (entry: number, at = entry): number[] =>
    lineOutside(plot, at, BAR_GAP, BAR_GAP + lengthOf(entry));
  const high: number[] = [];
  const low: number[] = [];
  for (const first of barsInView(plot)) {
    const entry = bestOfBar(result, first, unit);
    const isHigh = isScored(entry) && result.entryScores[entry] >= ranking.high.least;
    (isHigh ? high : low).push(...lineOf(entry, first));
  }
  const width = clamp(snap(unit * 0.55, plot), 1, 7);
  const boldWidth = Math.max(width, 2);
  drawRays(plot, low, look.bars.low, width);
  drawRays(plot, high, look.bars.high, width);
  for (const entry of marked) drawRays(plot, lineOf(entry), palette.text, boldWidth);
  if (best === undefined) return;
  drawRays(plot, lineOf(best), palette.accent, boldWidth);
  drawStar(plot, outside(plot, best, BAR_GAP + Math.max(lengthOf(best), 9) + 3));
}

function* barsInView(plot: Plot): Generator<number> {
  const shared = entriesPerBar(plot.unit);
  const sides: [Heading, number, number][] = [
    ['south', plot.firstColumn, plot.endColumn],
    ['north', plot.firstColumn, plot.endColumn],
    ['east', plot.firstRow, plot.endRow],
    ['west', plot.firstRow, plot.endRow],
  ];
  for (const [heading, first, end] of sides)
    for (let along = first - (first % shared); along < end; along += shared)
      yield entryIndex(plot.grid, { row: along, column: along, heading });
}

function directionOf(plot: Plot, entry: number): number {
  return HEADINGS.indexOf(entryAt(plot.grid, entry).heading);
}

/** A line in line with an entry, between two distances outside the grid, as `x1, y1, x2, y2`. */
function lineOutside(plot: Plot, index: number, from: number, to: number): number[] {
  const entry = entryAt(plot.grid, index);
  const direction = HEADINGS.indexOf(entry.heading);
  const { x, y } = beamPoint(plot, beamOf(tileIndex(plot.grid, entry), direction), -0.5);
  const [dx, dy] = [COLUMN_STEP[direction], ROW_STEP[direction]];
  return [x - dx * from, y - dy * from, x - dx * to, y - dy * to];
}

function outside(plot: Plot, entry: number, pixels: number): ViewPoint {
  const [x, y] = lineOutside(plot, entry, pixels, pixels);
  return { x, y };
}

function drawStar(plot: Plot, at: ViewPoint): void {
  star(plot.pen, at, { points: 5, outer: 5.6, inner: 2.5 });
  fillWithCasing(plot, plot.palette.accent);
}

/** An arrow outside the tile where a beam comes in. */
export function drawEntryArrow(plot: Plot, entry: number): void {
  const length = clamp(plot.unit * 0.4, 11, 17);
  plot.pen.beginPath();
  arrowhead(plot.pen, outside(plot, entry, -1), directionOf(plot, entry), length);
  fillWithCasing(plot, plot.palette.text);
}

function fillWithCasing({ pen, palette }: Plot, colour: string): void {
  pen.closePath();
  pen.fillStyle = colour;
  pen.fill();
  pen.strokeStyle = palette.background;
  pen.lineWidth = 1;
  pen.stroke();
}
