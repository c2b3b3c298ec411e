import { entryCount, entryIndex } from '../../../../core/beams/entries.ts';
import { countOf } from '../../../../core/words.ts';
import { clamp } from '../../../../ui/helpers/maths.ts';
import { byEnergized } from '../../draw/colouring.ts';
import { drawGrid } from '../../draw/drawGrid.ts';
import { drawEntryArrow } from '../../draw/entryBars.ts';
import { drawLight, drawSparks } from '../../draw/light.ts';
import { LOOKS } from '../../draw/look.ts';
import { drawPieces } from '../../draw/pieces.ts';
import { beamPoint, type Plot } from '../../draw/plot.ts';
import { plainScene, type GridScene } from '../../draw/scene.ts';
import { BOLD, FAINT, THIN } from '../../../../core/beams/weights.ts';
import { endlessLight } from '../models/endless.ts';
import { traceOf, type LessonSetting } from '../setting.ts';
import type { Demo } from './demo.ts';

/** Slow enough to follow with the eye. */
const TILES_A_SECOND = 5;
const LONGEST_SECONDS = 12;
/** How long the endless light runs on after the last new tile: a few laps of the lesson's ring. */
const ENDLESS_STEPS = 48;
/** Beyond so many, sparks would hide the grid. */
const MOST_SPARKS = 40;
/** From this many pixels a tile, there is room to show where light could come in. */
const HINTED_UNIT = 20;

const secondsFor = (steps: number): number => clamp(steps / TILES_A_SECOND, 0.2, LONGEST_SECONDS);

/** A faint arrow at every entry, as an invitation to click. */
export function drawEntryHints(plot: Plot): void {
  if (plot.unit < HINTED_UNIT) return;
  plot.pen.save();
  plot.pen.globalAlpha = 0.13;
  for (let entry = 0; entry < entryCount(plot.grid); entry++) drawEntryArrow(plot, entry);
  plot.pen.restore();
}

/** The grid and the arrow, for a question about where the light will go. */
export function unlitDemo({ grid, entry }: LessonSetting): Demo {
  const scene = { ...plainScene(grid), entry: entryIndex(grid, entry) };
  return {
    length: 0,
    seconds: 1,
    describe: () => 'not started',
    legend: () => ({ title: 'The light waits until the question is answered' }),
    without: ['axes'],
    draw(plot) {
      drawGrid(plot, scene);
      if (plot.near) drawPieces(plot, () => true);
    },
  };
}

function litScene(setting: LessonSetting): GridScene {
  const trace = traceOf(setting);
  const colouring = byEnergized(setting.grid, trace);
  return { ...plainScene(setting.grid, trace), colouring: { ...colouring, fillOf: () => 0.16 } };
}

/** One beam, spreading by the rules. */
export function lightDemo(setting: LessonSetting): Demo {
  if (setting.asking) return unlitDemo(setting);
  const scene = litScene(setting);
  const length = traceOf(setting).stepCount - 1;
  return {
    length,
    seconds: secondsFor(length),
    describe: (step) => `after ${countOf(step, 'move')}`,
    legend: ({ scheme }) => scene.colouring.shadesIn(LOOKS[scheme]).legend,
    without: ['axes'],
    draw(plot, time) {
      drawEntryHints(plot);
      drawGrid(plot, { ...scene, time });
    },
  };
}

/** The same, with nothing to stop light that comes round again. */
export function endlessDemo(setting: LessonSetting): Demo {
  const lit = litScene(setting);
  // The path steps back, so that what moves along it shows.
  const colouring = { ...lit.colouring, beamWeight: () => FAINT };
  const scene = { ...lit, colouring, trace: undefined };
  const frontAt = endlessLight(setting.grid, setting.entry);
  const length = traceOf(setting).stepCount + ENDLESS_STEPS;
  return {
    ...lightDemo(setting),
    length,
    seconds: secondsFor(length),
    describe: (step) => `after ${countOf(step, 'move')}: ${countOf(frontAt(step).length, 'beam')}`,
    draw(plot, time) {
      drawEntryHints(plot);
      drawGrid(plot, { ...scene, time });
      drawPulses(plot, frontAt(Math.ceil(time)), time - Math.ceil(time));
    },
  };
}

/** Each beam as a short bright streak, `ahead` tiles from the middle of its own. */
function drawPulses(plot: Plot, beams: Int32Array, ahead: number): void {
  const areFew = beams.length <= MOST_SPARKS;
  const ends = Array.from(beams).flatMap((beam) => {
    const [tail, head] = [
      beamPoint(plot, beam, Math.max(-1, ahead - 0.45)),
      beamPoint(plot, beam, ahead),
    ];
    return [tail.x, tail.y, head.x, head.y];
  });
  drawLight(plot, [{ ends, colour: plot.look.hot, weight: areFew ? BOLD : THIN }]);
  if (!areFew) return;
  const radius = Math.max(8, plot.unit * 0.5);
  const sparks = Array.from(beams, (beam) => ({
    ...beamPoint(plot, beam, ahead),
    radius,
    opacity: 1,
  }));
  drawSparks(plot, sparks, plot.look.hot);
}
