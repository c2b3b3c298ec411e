import { entryIndex } from '../../../../core/beams/entries.ts';
import { beamOf, COLUMN_STEP, HEADINGS, ROW_STEP } from '../../../../core/beams/rules.ts';
import { UNREACHED, type Trace } from '../../../../core/beams/trace.ts';
import { toView } from '../../../../ui/canvas/camera.ts';
import { circle, strokeLines } from '../../../../ui/canvas/pen.ts';
import type { ViewPoint } from '../../../../ui/canvas/spaces.ts';
import { clamp } from '../../../../ui/helpers/maths.ts';
import type { Swatch } from '../../../../ui/stage/Legend.tsx';
import { DARK, isLit, type Colouring } from '../../draw/colouring.ts';
import { drawGrid } from '../../draw/drawGrid.ts';
import { drawRays, rayWidth } from '../../draw/light.ts';
import { LOOKS, type Look } from '../../draw/look.ts';
import { arrowhead, beamPoint, forEachTile, type Plot } from '../../draw/plot.ts';
import { PLAIN, THIN } from '../../../../core/beams/weights.ts';
import { describeBeam, type Beam } from '../models/beam.ts';
import { todoAt, type Line, type SearchMoment, type Search } from '../models/search.ts';
import { searchOf, traceOf, type LessonSetting } from '../setting.ts';
import type { Demo } from './demo.ts';
import { unlitDemo } from './light.ts';

/** From this many pixels a tile, its four marks can be told apart. */
const MARKED_UNIT = 24;
const LINES_A_SECOND = 3;
const LONGEST_SECONDS = 30;
const QUICK_SECONDS = 7;

const NARRATION: Record<Line, (moment: SearchMoment, added: Beam[]) => string> = {
  start: ({ task }) => `start with ${describeBeam(task)}`,
  take: ({ task }) => `take ${describeBeam(task)}`,
  outside: () => 'outside the grid: drop it',
  seen: ({ task }) => (task.isLost ? 'tile marked: a beam is lost' : 'already marked: drop it'),
  mark: ({ task }) => `new: mark ${describeBeam(task)}`,
  add: (_, added) =>
    added.length === 1 ? `add ${describeBeam(added[0])}` : 'add both beams of the split',
  count: () => 'list empty: count the tiles',
};

function narrate(search: Search, step: number): string {
  const moment = search.moments[step];
  const added = search.tasks.filter((task) => task.added === step);
  return NARRATION[moment.line](moment, added);
}

const [LIT, MISSED] = [0, 1];

/** Marked tiles in gold. Once the search is over, those that it should have marked are red. */
function byMark(search: Search, right: Trace): Colouring {
  const end = search.moments.length - 1;
  return {
    shadesIn: ({ hues }) => ({ colours: [hues.gold, hues.red], legend: { title: '' } }),
    tileShade(tile, time) {
      if (isLit(search.tileMoments[tile], time)) return LIT;
      return time >= end && right.tileSteps[tile] !== UNREACHED ? MISSED : DARK;
    },
    beamShade: (beam, time) => (isLit(search.beamMoments[beam], time) ? LIT : DARK),
    beamWeight: () => THIN,
    fillOf: (shade) => (shade === LIT ? 0.14 : 0.28),
  };
}

/** Early marks are cool and late ones warm, which shows the order of the search at a glance. */
function byMoment({ moments, tileMoments, beamMoments }: Search): Colouring {
  const shadeCount = LOOKS.dark.stepRamp.length;
  const shadeAt = (moment: number, time: number): number =>
    isLit(moment, time) ? Math.floor((moment / moments.length) * shadeCount) : DARK;
  return {
    shadesIn: ({ stepRamp: colours }) => ({
      colours,
      legend: { title: 'Marked', ramp: { colours, labels: ['first', 'last'] } },
    }),
    tileShade: (tile, time) => shadeAt(tileMoments[tile], time),
    beamShade: (beam, time) => shadeAt(beamMoments[beam], time),
    beamWeight: () => PLAIN,
    fillOf: () => 0.2,
  };
}

function demoOf(setting: LessonSetting, colouring: Colouring, seconds: number): Demo {
  const { grid, entry } = setting;
  const search = searchOf(setting);
  const length = search.moments.length - 1;
  return {
    length,
    seconds: Math.min(length / LINES_A_SECOND, seconds),
    describe: (step) => narrate(search, step),
    legend({ scheme, text }) {
      const { legend } = colouring.shadesIn(LOOKS[scheme]);
      const swatches: Swatch[] = [
        { label: 'On the list', colour: LOOKS[scheme].hues.blue, shape: 'ring' },
        { label: 'Just taken', colour: text, shape: 'dot' },
      ];
      if (!legend.ramp) swatches.unshift({ label: 'Marked', colour: LOOKS[scheme].hues.gold });
      if (setting.memory === 'tiles')
        swatches.push({ label: 'Lost', colour: LOOKS[scheme].hues.red });
      return { ...legend, swatches };
    },
    without: ['entryBars'],
    draw: (plot, time) =>
      void drawGrid(plot, { grid, colouring, time, entry: entryIndex(grid, entry) }),
  };
}

/** The search line by line, with its marks and its list in the picture. */
export function searchDemo(setting: LessonSetting, seconds = LONGEST_SECONDS): Demo {
  if (setting.asking) return unlitDemo(setting);
  const search = searchOf(setting);
  const demo = demoOf(setting, byMark(search, traceOf(setting)), seconds);
  return {
    ...demo,
    draw(plot, time, focus) {
      const step = Math.floor(time);
      demo.draw(plot, time, focus);
      if (plot.unit >= MARKED_UNIT && setting.memory === 'pairs') drawMarks(plot, search, step);
      drawTasks(plot, search, step);
    },
    noteOn(tile) {
      const marked = HEADINGS.filter(
        (_, way) => search.beamMoments[beamOf(tile, way)] !== UNREACHED,
      );
      return marked.length > 0 ? `in the end marked ${marked.join(', ')}` : 'never marked';
    },
  };
}

export function memoryDemo(setting: LessonSetting): Demo {
  return searchDemo(setting, QUICK_SECONDS);
}

/** The whole search in a few seconds, coloured by when it got where. */
export function orderDemo(setting: LessonSetting): Demo {
  const search = searchOf(setting);
  const demo = demoOf(setting, byMoment(search), QUICK_SECONDS);
  return {
    ...demo,
    draw(plot, time, focus) {
      demo.draw(plot, time, focus);
      drawTasks(plot, search, Math.floor(time));
    },
  };
}

/** Four arrowheads in every tile, one at each side by which light can come in. */
function drawMarks(plot: Plot, { beamMoments }: Search, step: number): void {
  const { pen, unit, look } = plot;
  const length = 3.5 + unit * 0.13;
  for (const filled of [false, true]) {
    pen.beginPath();
    forEachTile(plot, (tile) => {
      for (const direction of HEADINGS.keys()) {
        const beam = beamOf(tile, direction);
        if (isLit(beamMoments[beam], step) !== filled) continue;
        arrowhead(pen, beamPoint(plot, beam, length / unit - 0.48), direction, length);
        pen.closePath();
      }
    });
    pen.save();
    pen.globalAlpha = filled ? 1 : 0.55;
    pen.fillStyle = filled ? look.hues.gold : look.quiet;
    pen.fill();
    pen.restore();
  }
}

/** On the line between a beam's tile and the one that it comes from. */
function doorOf(plot: Plot, { row, column, direction }: Beam): ViewPoint {
  const [x, y] = [column - COLUMN_STEP[direction] / 2, row - ROW_STEP[direction] / 2];
  return toView(plot, { x: x + 0.5, y: y + 0.5 });
}

/** The beams on the list, the one in hand, and a cross wherever one was lost. */
function drawTasks(plot: Plot, search: Search, step: number): void {
  const { look, palette } = plot;
  const lost = search.tasks.filter(({ isLost, taken }) => isLost && taken < step);
  const todo = todoAt(search, step);
  const { line, task } = search.moments[step];
  const tails = [...lost, ...todo, task]
    .filter(({ added }) => added > 0)
    .flatMap((beam) => {
      const { x, y } = doorOf(plot, beam);
      const [dx, dy] = [COLUMN_STEP, ROW_STEP].map(
        (steps) => (steps[beam.direction] * plot.unit) / 2,
      );
      return [x - dx, y - dy, x, y];
    });
  drawRays(plot, tails, look.hues.gold, rayWidth(plot, THIN));
  for (const each of lost) drawCross(plot, doorOf(plot, each), look);
  for (const each of todo) drawToken(plot, each, look.floor, look.hues.blue);
  if (line === 'take' || line === 'mark') drawToken(plot, task, palette.text, palette.background);
  else if (line === 'outside' || (line === 'seen' && !task.isLost))
    drawToken(plot, task, look.quiet, palette.background);
}

function tokenRadius({ unit }: Plot): number {
  return clamp(unit * 0.2, 2.5, 15);
}

function drawToken(plot: Plot, beam: Beam, fill: string, ink: string): void {
  const { pen } = plot;
  const { x, y } = doorOf(plot, beam);
  const radius = tokenRadius(plot);
  pen.beginPath();
  circle(pen, x, y, radius);
  pen.fillStyle = fill;
  pen.fill();
  pen.lineWidth = clamp(radius / 5, 1.2, 2.5);
  pen.strokeStyle = pen.fillStyle = ink;
  pen.stroke();
  if (radius < 5) return;
  const [dx, dy] = [COLUMN_STEP[beam.direction], ROW_STEP[beam.direction]];
  pen.beginPath();
  arrowhead(
    pen,
    { x: x + dx * radius * 0.62, y: y + dy * radius * 0.62 },
    beam.direction,
    radius * 1.05,
  );
  pen.fill();
}

function drawCross(plot: Plot, { x, y }: ViewPoint, look: Look): void {
  const arm = tokenRadius(plot) * 0.8;
  const ends = [x - arm, y - arm, x + arm, y + arm, x - arm, y + arm, x + arm, y - arm];
  plot.pen.lineCap = 'round';
  strokeLines(plot.pen, ends, look.floor, arm / 2.5 + 3);
  strokeLines(plot.pen, ends, look.hues.red, Math.max(1.2, arm / 2.5));
}
