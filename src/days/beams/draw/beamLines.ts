import { COLUMN_STEP, EAST, ROW_STEP, WEST } from '../../../core/beams/rules.ts';
import { UNREACHED } from '../../../core/beams/trace.ts';
import { circle, strokeLines } from '../../../ui/canvas/pen.ts';
import { DARK, isLit } from './colouring.ts';
import type { Scene } from './scene.ts';
import { arrowhead, beamPoint, isOnSheet, snap, type Sheet } from './sheet.ts';

const ARROW_UNIT = 20;

/** A beam is a line from the middle of the tile before to the middle of its own. */
export function drawBeamLines(sheet: Sheet, scene: Scene): void {
  const { pen, unit } = sheet;
  const { colours } = scene.colouring;
  const lines = colours.map((): number[] => []);
  for (let direction = 0; direction < 4; direction++) collectRuns(sheet, scene, direction, lines);
  collectExits(sheet, scene, lines);
  // The margin on each side is whole pixels, so the line's edges are sharp.
  const width =
    unit - 2 * snap((unit - Math.min(unit * 0.3, 1.6 + unit * 0.075)) / 2, sheet) || unit / 2;
  pen.lineCap = 'square';
  // Where two beams share a line, the earlier one goes on top.
  for (let shade = colours.length - 1; shade >= 0; shade--)
    strokeLines(pen, lines[shade], colours[shade], width);
  if (unit >= ARROW_UNIT) drawArrows(sheet, scene, 2 + width * 1.7);
  drawFront(sheet, scene, width);
}

/** Joins neighbouring beams of one direction and shade into one line. */
function collectRuns(sheet: Sheet, scene: Scene, direction: number, lines: number[][]): void {
  const { grid, firstRow, endRow, firstColumn, endColumn } = sheet;
  const { trace, time, colouring } = scene;
  const across = direction === EAST || direction === WEST;
  const [laneCount, laneLength] = across
    ? [endRow - firstRow, endColumn - firstColumn]
    : [endColumn - firstColumn, endRow - firstRow];
  const [laneStride, stride] = across ? [grid.width, 1] : [1, grid.width];
  const forwards = ROW_STEP[direction] + COLUMN_STEP[direction] > 0;
  for (let lane = 0; lane < laneCount; lane++) {
    const first = firstRow * grid.width + firstColumn + lane * laneStride;
    let [runShade, runStart] = [DARK, 0];
    for (let along = 0; along <= laneLength; along++) {
      const tile = first + along * stride;
      const step = along < laneLength ? trace.beamSteps[tile * 4 + direction] : UNREACHED;
      const shade = isLit(step, time) ? colouring.shadeAt(tile, step, time) : DARK;
      if (shade === runShade) continue;
      if (runShade !== DARK) {
        const [tail, head] = forwards ? [runStart, tile - stride] : [tile - stride, runStart];
        const isEntry = trace.beamSteps[tail * 4 + direction] === 0;
        const from = beamPoint(sheet, tail * 4 + direction, isEntry ? -0.5 : -1);
        const to = beamPoint(sheet, head * 4 + direction);
        lines[runShade].push(from.x, from.y, to.x, to.y);
      }
      runShade = shade;
      runStart = tile;
    }
  }
}

function collectExits(sheet: Sheet, { trace, time, colouring }: Scene, lines: number[][]): void {
  const { beams, steps } = trace.exits;
  for (let at = 0; at < beams.length && steps[at] <= time; at++) {
    const [from, to] = [beamPoint(sheet, beams[at]), beamPoint(sheet, beams[at], 0.5)];
    if (isOnSheet(sheet, from))
      lines[colouring.shadeAt(beams[at] >> 2, steps[at], time)].push(from.x, from.y, to.x, to.y);
  }
}

function forEachBeam(sheet: Sheet, visit: (beam: number) => void): void {
  for (let row = sheet.firstRow; row < sheet.endRow; row++) {
    const first = row * sheet.grid.width;
    for (let beam = (first + sheet.firstColumn) * 4; beam < (first + sheet.endColumn) * 4; beam++)
      visit(beam);
  }
}

function drawArrows(sheet: Sheet, { trace, time, colouring }: Scene, length: number): void {
  const beams = colouring.colours.map((): number[] => []);
  forEachBeam(sheet, (beam) => {
    const step = trace.beamSteps[beam];
    if (isLit(step, time) && step > 0) beams[colouring.shadeAt(beam >> 2, step, time)].push(beam);
  });
  const { pen, unit } = sheet;
  beams.forEach((ofShade, shade) => {
    if (ofShade.length === 0) return;
    pen.beginPath();
    for (const beam of ofShade)
      arrowhead(pen, beamPoint(sheet, beam, length / unit - 0.46), beam & 3, length);
    pen.fillStyle = colouring.colours[shade];
    pen.fill();
  });
}

/** The light on its way from one tile to the next. */
function drawFront(sheet: Sheet, { trace, time }: Scene, width: number): void {
  if (time >= trace.stepCount - 1) return;
  const { pen, palette } = sheet;
  const step = Math.ceil(time);
  const lines: number[] = [];
  forEachBeam(sheet, (beam) => {
    if (trace.beamSteps[beam] !== step) return;
    const from = beamPoint(sheet, beam, step > 0 ? -1 : -0.5);
    const to = beamPoint(sheet, beam, time - step);
    lines.push(from.x, from.y, to.x, to.y);
  });
  pen.lineCap = 'round';
  strokeLines(pen, lines, palette.text, width);
  pen.fillStyle = palette.text;
  pen.save();
  for (const [radius, alpha] of [
    [3, 0.22],
    [1.3, 1],
  ]) {
    pen.globalAlpha = alpha;
    pen.beginPath();
    for (let at = 2; at < lines.length; at += 4)
      circle(pen, lines[at], lines[at + 1], radius * width);
    pen.fill();
  }
  pen.restore();
}
