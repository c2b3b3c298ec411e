import { EMPTY, VERTICAL_SPLITTER } from '../../../core/beams/grid.ts';
import { beamOf, directionOfBeam, exitsOf, tileOfBeam } from '../../../core/beams/rules.ts';
import { UNREACHED, type Trace } from '../../../core/beams/trace.ts';
import { circle, star } from '../../../ui/canvas/pen.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { drawSparks, rayWidth, type Rays, type Spark } from './light.ts';
import { beamPoint, forEachTile, type Plot } from './plot.ts';
import { BOLD } from '../../../core/beams/weights.ts';

const HEAT_LEVELS = 16;
/** Only so many heads and flashes get a spark each, which bounds a frame's cost. */
const MOST_SPARKS = 120;

/** The light that is still hot. */
export interface Front {
  /** With those that the light is on its way along. */
  beams: number[];
  trace: Trace;
  time: number;
  /** How many steps light takes to cool. */
  cooling: number;
}

export function frontOf(plot: Plot, trace: Trace, time: number): Front | undefined {
  const { beamSteps, stepCount } = trace;
  if (time >= stepCount - 1) return undefined;
  // It shortens towards the end, so that the finished picture arrives without a jump.
  const cooling = Math.min(clamp(stepCount / 40, 2.5, 18), stepCount - time);
  const beams: number[] = [];
  const [oldest, newest] = [Math.max(UNREACHED, time - cooling), Math.ceil(time)];
  forEachTile(plot, (tile) => {
    for (let beam = beamOf(tile, 0); beam < beamOf(tile + 1, 0); beam++)
      if (beamSteps[beam] > oldest && beamSteps[beam] <= newest) beams.push(beam);
  });
  return { beams, trace, time, cooling };
}

/** Rays that lie over the beams' own colours, and thin out as they cool. */
export function hotRays(plot: Plot, { beams, trace, time, cooling }: Front): Rays[] {
  const pieces = Math.ceil(plot.unit / 9);
  const endsOfLevel: number[][] = [];
  for (const beam of beams) {
    const step = trace.beamSteps[beam];
    const [start, end] = [step === 0 ? -0.5 : -1, Math.min(0, time - step)];
    for (let piece = 0; piece < pieces; piece++) {
      const [back, ahead] = [piece, piece + 1].map((at) => start + ((end - start) * at) / pieces);
      const heat = 1 - (time - step - ahead) / cooling;
      if (heat < 0.25) continue;
      const [from, to] = [beamPoint(plot, beam, back), beamPoint(plot, beam, ahead)];
      (endsOfLevel[Math.ceil(heat * HEAT_LEVELS)] ??= []).push(from.x, from.y, to.x, to.y);
    }
  }
  return endsOfLevel.flatMap((ends, level) => ({
    ends,
    colour: plot.look.hot,
    weight: BOLD,
    opacity: Math.min(1, level / HEAT_LEVELS) ** 2,
  }));
}

/** The heads of the light, the flash of a splitter that fires and the glint of a struck mirror. */
export function drawFlashes(plot: Plot, { beams, trace, time, cooling }: Front): void {
  const { pen, look, grid, unit } = plot;
  const size = clamp(unit * 0.8, 9, 44);
  const [heads, flashes, glints]: Spark[][] = [[], [], []];
  for (const beam of beams) {
    const age = time - trace.beamSteps[beam];
    if (age <= 0) heads.push({ ...beamPoint(plot, beam, age), radius: size, opacity: 1 });
    const kind = grid.tiles[tileOfBeam(beam)];
    const left = 1 - age / (cooling * 0.7);
    if (age < 0 || left <= 0 || kind === EMPTY) continue;
    const goesStraightOn = exitsOf(kind, directionOfBeam(beam)) === 1 << directionOfBeam(beam);
    if (goesStraightOn) continue;
    const spark = { ...beamPoint(plot, beam), radius: size, opacity: left };
    (kind >= VERTICAL_SPLITTER ? flashes : glints).push(spark);
  }
  const some = (sparks: Spark[]): Spark[] => {
    const stride = Math.ceil(sparks.length / MOST_SPARKS);
    return sparks.filter((_, at) => at % stride === 0);
  };

  const bursts = some(flashes).map((flash) => ({ ...flash, radius: size * 1.7 }));
  drawSparks(plot, bursts, look.flash);
  drawSparks(plot, some(heads), look.flash);
  pen.save();
  for (const { x, y, opacity } of bursts) {
    pen.globalAlpha = opacity ** 2 * 0.8;
    pen.beginPath();
    circle(pen, x, y, size * (1.15 - 0.95 * opacity ** 2));
    pen.strokeStyle = look.flash;
    pen.lineWidth = Math.max(1, size / 26);
    pen.stroke();
  }
  for (const { x, y, opacity } of some(glints)) {
    pen.globalAlpha = opacity;
    drawGlint(plot, x, y, size * (0.25 + 0.42 * opacity));
  }
  pen.globalAlpha = 1;
  pen.beginPath();
  for (const { x, y } of heads) circle(pen, x, y, 0.6 + rayWidth(plot, BOLD) * 0.6);
  pen.fillStyle = look.hot;
  pen.fill();
  pen.restore();
}

function drawGlint({ pen, look }: Plot, x: number, y: number, reach: number): void {
  star(pen, { x, y }, { points: 4, outer: reach, inner: reach * 0.14, turn: Math.PI / 10 });
  pen.fillStyle = look.hot;
  pen.fill();
}
