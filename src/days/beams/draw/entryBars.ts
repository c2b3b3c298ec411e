import { entryAt, entryIndex } from '../../../core/beams/entries.ts';
import { COLUMN_STEP, HEADINGS, ROW_STEP, type Heading } from '../../../core/beams/rules.ts';
import { clamp } from '../../../ui/maths.ts';
import type { Palette } from '../../../ui/theme/palette.ts';
import { strokeLines, type Point } from '../../../ui/canvas/pen.ts';
import { barLength, bestOfBar, entriesPerBar, rankingOf } from './bars.ts';
import { BAR_GAP, longestBar } from './camera.ts';
import type { Scene } from './scene.ts';
import { tileIndex } from '../state/targets.ts';
import { arrowhead, beamPoint, snap, type Sheet } from './sheet.ts';

export function barColours({ scheme }: Palette): { high: string; low: string } {
  return scheme === 'dark'
    ? { high: '#6f7fa8', low: '#39425a' }
    : { high: '#8490b0', low: '#c2c6d2' };
}

/** A bar for each entry's score, a star on the best, and an arrow where the shown beam comes in. */
export function drawBars(sheet: Sheet, { result, trace }: Scene): void {
  const { pen, palette, grid, unit } = sheet;
  const ranking = rankingOf(result);
  const lineOf = (entry: number): number[] => {
    const length = barLength(ranking, result.entryScores[entry]) * longestBar(sheet);
    const [foot, tip] = [BAR_GAP, BAR_GAP + length].map((out) => outside(sheet, entry, out));
    return [foot.x, foot.y, tip.x, tip.y];
  };
  const high: number[] = [];
  const low: number[] = [];
  for (const entry of barsInView(sheet)) {
    const best = bestOfBar(result, entry, unit);
    (result.entryScores[best] >= ranking.high.least ? high : low).push(...lineOf(best));
  }
  const width = clamp(snap(unit * 0.34, sheet) * 2, 1, 14);
  const colours = barColours(palette);
  const [best, shown] = [result.best, trace.entry].map((entry) => entryIndex(grid, entry));
  pen.lineCap = 'butt';
  strokeLines(pen, low, colours.low, width);
  strokeLines(pen, high, colours.high, width);
  strokeLines(pen, lineOf(best), palette.accent, Math.max(width, 2));
  strokeLines(pen, lineOf(shown), palette.text, Math.max(width, 2));
  drawStar(sheet, outside(sheet, best, BAR_GAP + longestBar(sheet) + 4));
  drawEntryArrow(sheet, shown);
}

function* barsInView(sheet: Sheet): Generator<number> {
  const shared = entriesPerBar(sheet.unit);
  const sides: [Heading, number, number][] = [
    ['south', sheet.firstColumn, sheet.endColumn],
    ['north', sheet.firstColumn, sheet.endColumn],
    ['east', sheet.firstRow, sheet.endRow],
    ['west', sheet.firstRow, sheet.endRow],
  ];
  for (const [heading, first, end] of sides)
    for (let along = first - (first % shared); along < end; along += shared)
      yield entryIndex(sheet.grid, { row: along, column: along, heading });
}

function directionOf(sheet: Sheet, entry: number): number {
  return HEADINGS.indexOf(entryAt(sheet.grid, entry).heading);
}

/** The point `pixels` outside the grid, in line with an entry. */
function outside(sheet: Sheet, entry: number, pixels: number): Point {
  const direction = directionOf(sheet, entry);
  const tile = tileIndex(sheet.grid, entryAt(sheet.grid, entry));
  const { x, y } = beamPoint(sheet, tile * 4 + direction, -0.5);
  return { x: x - COLUMN_STEP[direction] * pixels, y: y - ROW_STEP[direction] * pixels };
}

function drawStar(sheet: Sheet, { x, y }: Point): void {
  const { pen } = sheet;
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [radius, angle] = [corner % 2 ? 2.9 : 6.5, (corner * Math.PI) / 5];
    pen[corner ? 'lineTo' : 'moveTo'](x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  fillWithCasing(sheet, sheet.palette.accent);
}

function drawEntryArrow(sheet: Sheet, entry: number): void {
  const length = clamp(sheet.unit * 0.4, 12, 16);
  sheet.pen.beginPath();
  arrowhead(
    sheet.pen,
    outside(sheet, entry, BAR_GAP + 2 - length),
    directionOf(sheet, entry),
    length,
  );
  fillWithCasing(sheet, sheet.palette.text);
}

function fillWithCasing({ pen, palette }: Sheet, colour: string): void {
  pen.closePath();
  pen.fillStyle = colour;
  pen.fill();
  pen.strokeStyle = palette.background;
  pen.lineWidth = 1;
  pen.stroke();
}
