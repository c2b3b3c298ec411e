import { bisectLeft } from 'd3-array';
import type { GridResult } from '../../../core/analyse.ts';
import { LARGEST_LOOP } from '../../../core/beams/analysis.ts';
import type { Grid } from '../../../core/beams/grid.ts';
import { beamOf, directionOfBeam, tileOfBeam } from '../../../core/beams/rules.ts';
import { UNREACHED, type Trace } from '../../../core/beams/trace.ts';
import { memoEach } from '../../../ui/helpers/memo.ts';
import { categoriesOf, type Shades } from '../../../ui/stage/Legend.tsx';
import { formatNumber } from '../../../core/words.ts';
import { LOOKS, type Look } from './look.ts';
import { FAINT, PLAIN, THIN, weighBeams, type WeighedTrace } from '../../../core/beams/weights.ts';

/** The shade of a tile that stays as dark as the floor, or of a beam with no light in it. */
export const DARK = -1;

/** Up to this many tiles, a pass over every beam fits in a frame. */
export const QUICK_TILES = 100_000;

/** Gives tiles and beams a shade each: an index into the colours, or `DARK`. */
export interface Colouring {
  shadesIn: (look: Look) => Shades;
  tileShade: (tile: number, time: number) => number;
  beamShade: (beam: number, time: number) => number;
  beamWeight: (beam: number, shade: number) => number;
  /** For far out, where only tiles are drawn. Without it they are all plain. */
  weightOfTile?: Uint8Array;
  /** For each shade, how strongly it fills a tile that is seen close up. By default, faintly. */
  fillOf?: (shade: number) => number;
  /** Whether opposite beams run side by side instead of on one line. */
  lanes?: boolean;
}

const LAST_SHADE = LOOKS.dark.stepRamp.length - 1;

export function isLit(step: number, time: number): boolean {
  return step !== UNREACHED && step <= time;
}

/** For a figure with no light in it. */
export const UNLIT: Colouring = {
  shadesIn: () => categoriesOf('', {}),
  tileShade: () => DARK,
  beamShade: () => DARK,
  beamWeight: () => PLAIN,
};

function weightsOf(
  grid: Grid,
  trace: WeighedTrace,
): Pick<Colouring, 'beamWeight' | 'weightOfTile'> {
  const { weightOfBeam, weightOfTile } = trace.weights ?? weighBeams(grid, trace);
  return { beamWeight: (beam) => weightOfBeam[beam], weightOfTile };
}

/** The lit beams of a trace, each in the shade of its tile. */
function beamsLike(tileShade: Colouring['tileShade'], trace: Trace): Colouring['beamShade'] {
  return (beam, time) =>
    isLit(trace.beamSteps[beam], time) ? tileShade(tileOfBeam(beam), time) : DARK;
}

export function byStep(grid: Grid, trace: Trace): Colouring {
  const { tileSteps, beamSteps, stepEnergized, stepCount, energized } = trace;
  // Most tiles are lit in a short burst, which an even scale would paint in one colour.
  const shadeOfStep = new Uint8Array(stepCount).map((_, step) => {
    const lit = stepEnergized[step];
    const share = (0.75 * (lit - 1)) / (energized - 1) + (0.25 * step) / (stepCount - 1);
    return Math.round(share * LAST_SHADE);
  });
  const middle = Math.min(bisectLeft(shadeOfStep, LAST_SHADE / 2), stepCount - 1);
  const labels = [...new Set([0, middle, stepCount - 1])].map(formatNumber);
  const shadeAt = (step: number, time: number): number =>
    isLit(step, time) ? shadeOfStep[step] : DARK;
  return {
    shadesIn: ({ stepRamp: colours }) => ({
      colours,
      legend: { title: 'Arrival step', ramp: { colours, labels } },
    }),
    tileShade: (tile, time) => shadeAt(tileSteps[tile], time),
    beamShade: (beam, time) => shadeAt(beamSteps[beam], time),
    ...weightsOf(grid, trace),
  };
}

export function byEnergized(grid: Grid, trace: Trace): Colouring {
  const tileShade: Colouring['tileShade'] = (tile, time) =>
    isLit(trace.tileSteps[tile], time) ? 0 : DARK;
  return {
    shadesIn: ({ hues }) => categoriesOf('Tiles', { Energized: hues.gold }),
    tileShade,
    beamShade: beamsLike(tileShade, trace),
    ...weightsOf(grid, trace),
    fillOf: () => 0.3,
  };
}

/** A beam's shade is its direction. */
export function byHeading({ beamSteps }: Trace): Colouring {
  const SEVERAL = 4;
  const beamShade: Colouring['beamShade'] = (beam, time) =>
    isLit(beamSteps[beam], time) ? directionOfBeam(beam) : DARK;
  return {
    shadesIn: ({ hues, pieces }) =>
      categoriesOf('Headings that cross the tile', {
        North: hues.blue,
        East: hues.gold,
        South: hues.pink,
        West: hues.green,
        Several: pieces.glass[1],
      }),
    tileShade(tile, time): number {
      let shade = DARK;
      for (let beam = beamOf(tile, 0); beam < beamOf(tile + 1, 0); beam++)
        if (isLit(beamSteps[beam], time)) shade = shade === DARK ? directionOfBeam(beam) : SEVERAL;
      return shade;
    },
    beamShade,
    beamWeight: () => PLAIN,
    lanes: true,
  };
}

/** Whatever reaches the largest loop lights all of it, and all that it leads to: the shared core. */
export const coreOf = memoEach(({ tileEntryCounts, tileLoops }: GridResult) => {
  let [entries, loopTiles, mostOutside] = [Infinity, 0, 1];
  for (let tile = 0; tile < tileLoops.length; tile++) {
    if (!(tileLoops[tile] & LARGEST_LOOP)) continue;
    entries = Math.min(entries, tileEntryCounts[tile]);
    loopTiles++;
  }
  if (entries < 2) entries = Infinity;
  for (let tile = 0; tile < tileLoops.length; tile++)
    if (tileEntryCounts[tile] < entries) mostOutside = Math.max(mostOutside, tileEntryCounts[tile]);
  return { entries, loopTiles, mostOutside };
});

/** The shared core has a colour of its own, so that the whole ramp is left for the few around it. */
export function byEntries(result: GridResult, trace: Trace): Colouring {
  const CORE = LAST_SHADE + 1;
  const { entries, mostOutside } = coreOf(result);
  const most = Math.max(2, mostOutside);
  const shadeOfCount = Array.from({ length: most + 1 }, (_, count) =>
    count === 0 ? DARK : Math.round((Math.log(count) / Math.log(most)) * LAST_SHADE),
  );
  const tileShade = (tile: number): number => {
    const count = result.tileEntryCounts[tile];
    return count >= entries ? CORE : shadeOfCount[count];
  };
  const labels = (most < 4 ? [1, most] : [1, Math.round(Math.sqrt(most)), most]).map(formatNumber);
  return {
    shadesIn: ({ countRamp, hues }) => ({
      colours: [...countRamp, hues.violet],
      legend: {
        title: 'Entries that light the tile',
        ramp: { colours: countRamp, labels },
        swatches: Number.isFinite(entries)
          ? [
              { colour: hues.violet, label: `Shared core: ${formatNumber(entries)} or more` },
              { colour: hues.gold, label: 'Ways into it' },
            ]
          : [],
      },
    }),
    tileShade,
    beamShade: beamsLike(tileShade, trace),
    beamWeight: () => FAINT,
    fillOf: (shade) => (shade === CORE ? 0.3 : 0.16 + 0.74 * (shade / LAST_SHADE) ** 3),
  };
}

/** Two beams at once. `labels` name the tiles of both, of only the one, and of only the other. */
export function byDifference(
  one: Trace,
  other: Trace,
  labels: [string, string, string],
): Colouring {
  const shadeOf = (inOne: boolean, inOther: boolean): number =>
    inOne ? (inOther ? 0 : 1) : inOther ? 2 : DARK;
  const tileShade: Colouring['tileShade'] = (tile, time) =>
    shadeOf(isLit(one.tileSteps[tile], time), other.tileSteps[tile] !== UNREACHED);
  return {
    shadesIn: ({ quiet, hues }) =>
      categoriesOf('Lit by', {
        [labels[0]]: quiet,
        [labels[1]]: hues.gold,
        [labels[2]]: hues.blue,
      }),
    tileShade,
    beamShade(beam, time): number {
      const shade = tileShade(tileOfBeam(beam), time);
      const inOne = isLit(one.beamSteps[beam], time);
      return inOne || other.beamSteps[beam] !== UNREACHED ? shade : DARK;
    },
    beamWeight: (_, shade) => (shade === 0 ? THIN : PLAIN),
    fillOf: (shade) => (shade === 0 ? 0.14 : 0.4),
  };
}

/**
 * An entry in the sweep, over the best so far. The two shades of that one are close, or the picture
 * would flash as entries that reach the core and entries that miss it take turns.
 */
export function bySweep(present: Trace, best: Trace): Colouring {
  const labels: [string, string, string] = ['Both', 'Only this entry', 'Only the best so far'];
  return {
    ...byDifference(present, best, labels),
    shadesIn: ({ quiet, hues }) =>
      categoriesOf('Lit by', {
        [labels[0]]: hues.violet,
        [labels[1]]: hues.gold,
        [labels[2]]: quiet,
      }),
    beamWeight: (_, shade) => (shade === 1 ? PLAIN : THIN),
    fillOf: (shade) => (shade === 1 ? 0.3 : 0.1),
  };
}

/** The user's own map against ours. */
export function byFindings(
  trace: Trace,
  found: { missing: ArrayLike<number>; extra: ArrayLike<number> },
): Colouring {
  const shades = new Uint8Array(trace.tileSteps.length);
  [found.missing, found.extra].forEach((tiles, kind) => {
    for (let at = 0; at < tiles.length; at++) shades[tiles[at]] = kind + 1;
  });
  const tileShade: Colouring['tileShade'] = (tile, time) =>
    shades[tile] > 0 || isLit(trace.tileSteps[tile], time) ? shades[tile] : DARK;
  return {
    shadesIn: ({ quiet, hues }) =>
      categoriesOf('Your map', {
        Agrees: quiet,
        'Should be lit': hues.blue,
        'Should be dark': hues.red,
      }),
    tileShade,
    beamShade: beamsLike(tileShade, trace),
    beamWeight: (_, shade) => (shade === 0 ? THIN : PLAIN),
    fillOf: (shade) => (shade === 0 ? 0.14 : 0.6),
  };
}

export function byLoops({ tileLoops }: Pick<GridResult, 'tileLoops'>): Colouring {
  return {
    ...UNLIT,
    shadesIn: ({ hues }) =>
      categoriesOf('Loops', { 'Largest loop': hues.green, 'Other loops': hues.pink }),
    tileShade: (tile) => (tileLoops[tile] === 0 ? DARK : tileLoops[tile] & LARGEST_LOOP ? 0 : 1),
    fillOf: () => 0.6,
  };
}

/** What another entry would add to the pinned beam, in no colour that the pinned beam has. */
export function byPreview(preview: Trace, pinned: Trace): Colouring {
  const added = (step: number, pinnedStep: number): number =>
    step !== UNREACHED && pinnedStep === UNREACHED ? 0 : DARK;
  return {
    shadesIn: ({ hot }) => categoriesOf('Preview', { 'Would be lit': hot }),
    tileShade: (tile) => added(preview.tileSteps[tile], pinned.tileSteps[tile]),
    beamShade: (beam) => added(preview.beamSteps[beam], pinned.beamSteps[beam]),
    beamWeight: () => FAINT,
    fillOf: () => 0,
  };
}
