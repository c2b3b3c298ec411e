import type { GridResult } from '../../../../core/analyse.ts';
import { entryAt } from '../../../../core/beams/entries.ts';
import { tileOfBeam } from '../../../../core/beams/rules.ts';
import { UNREACHED } from '../../../../core/beams/trace.ts';
import { clamp } from '../../../../ui/helpers/maths.ts';
import { memoLast } from '../../../../ui/helpers/memo.ts';
import { categoriesOf } from '../../../../ui/stage/Legend.tsx';
import { DARK, type Colouring } from '../../draw/colouring.ts';
import { drawGrid } from '../../draw/drawGrid.ts';
import { LOOKS } from '../../draw/look.ts';
import { sweepAt } from '../../draw/sweep.ts';
import { PLAIN, THIN } from '../../../../core/beams/weights.ts';
import { beamOfEntry, describeBeam } from '../models/beam.ts';
import { bruteForceOf } from '../models/work.ts';
import { traceOf, type LessonSetting } from '../setting.ts';
import type { Demo } from './demo.ts';

const [NEW, AGAIN, EARLIER] = [0, 1, 2];
/** Entries that reach the core and entries that miss it take turns, which must not flash. */
const ENTRIES_A_SECOND = 2.5;
/** From so many tiles on, lit beams crowd each other. */
const CROWDED_TILES = 2000;
const LONGEST_SECONDS = 30;

/** The timeline of a step that goes round the entries, one a step, and ends on the best. */
export function roundOfEntries(result: GridResult): Pick<Demo, 'length' | 'seconds' | 'describe'> {
  const length = result.entryScores.length;
  return {
    length,
    seconds: clamp(length / ENTRIES_A_SECOND, 1, LONGEST_SECONDS),
    describe(step) {
      const { entry, over } = sweepAt(result, step);
      if (over) return 'the best entry';
      return `in at ${describeBeam(beamOfEntry(entryAt(result.grid, entry)))}`;
    },
  };
}

/** The entry at a time. If the best must stay hidden, the round ends on its last entry instead. */
export function entryInRound({ result, covered }: LessonSetting, time: number): number {
  return sweepAt(result, covered ? Math.min(time, result.entryScores.length - 1) : time).entry;
}

function byRepeats(result: GridResult, entry: number, place: number): Colouring {
  const { firstPlaces } = bruteForceOf(result);
  const { tileSteps, beamSteps } = traceOf({
    grid: result.grid,
    entry: entryAt(result.grid, entry),
  });
  const isSmall = firstPlaces.length < CROWDED_TILES;
  const tileShade = (tile: number): number => {
    const wasLit = firstPlaces[tile] < place;
    if (tileSteps[tile] === UNREACHED) return wasLit ? EARLIER : DARK;
    return wasLit ? AGAIN : NEW;
  };
  return {
    shadesIn: ({ hues, quiet }) =>
      categoriesOf('Tiles', {
        New: hues.gold,
        'Lit again': hues.violet,
        'Lit only earlier': quiet,
      }),
    tileShade,
    beamShade: (beam) => (beamSteps[beam] === UNREACHED ? DARK : tileShade(tileOfBeam(beam))),
    beamWeight: (_, shade) => (shade === NEW || isSmall ? PLAIN : THIN),
    fillOf: (shade) => (shade === EARLIER ? 0.14 : 0.36),
  };
}

/** One search after another, with the tiles that each lights again. */
export function bruteForceDemo(setting: LessonSetting): Demo {
  const { result, grid, covered } = setting;
  const colouringOf = memoLast(byRepeats);
  return {
    ...roundOfEntries(result),
    legend: ({ scheme }) => byRepeats(result, 0, 0).shadesIn(LOOKS[scheme]).legend,
    without: ['axes'],
    draw(plot, time) {
      const { place, best } = sweepAt(result, time);
      const entry = entryInRound(setting, time);
      const bars = covered ? undefined : { result, best, marked: [entry], scoredUpTo: place };
      const colouring = colouringOf(result, entry, Math.floor(time));
      drawGrid(plot, { grid, colouring, time: 0, entry, bars });
    },
  };
}
