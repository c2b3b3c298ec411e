import { LARGEST_LOOP } from '../../../core/beams/analysis.ts';
import type { GridResult } from '../../../core/analyse.ts';
import { UNREACHED, type Trace } from '../../../core/beams/trace.ts';
import type { BeamView } from '../state/beamView.ts';
import type { TileDifferences } from '../../../workspace/findings.ts';
import { formatNumber } from '../../../ui/theme/format.ts';
import { categoriesOf, type Shades } from '../../../ui/stage/Legend.tsx';
import { COOL_SHADES, HUES, WARM_SHADES } from '../../../ui/theme/ramp.ts';

/** The shade of a tile that stays as dark as the floor. */
export const DARK = -1;

export interface Colouring extends Shades {
  /** An index into `colours`, or `DARK`, for the light that reaches a tile at `step`. */
  shadeAt: (tile: number, step: number, time: number) => number;
  /** For colours that tiles have without a beam through them, so that no line would show them. */
  solid?: boolean;
}

export const COLOUR_OPTIONS: { value: BeamView['colour']; label: string }[] = [
  { value: 'step', label: 'Arrival step' },
  { value: 'energized', label: 'Energized or not' },
  { value: 'headings', label: 'Headings' },
  { value: 'entries', label: 'All entries' },
  { value: 'difference', label: 'Difference from part 1' },
];

/** Quiet, so that the differences stand out. */
const AGREED = '#59627a';

export function isLit(step: number, time: number): boolean {
  return step !== UNREACHED && step <= time;
}

export function colouringOf(
  colour: BeamView['colour'],
  result: GridResult,
  trace: Trace,
  part1: Trace = trace,
): Colouring {
  switch (colour) {
    case 'step':
      return byStep(trace);
    case 'energized':
      return categories('Tiles', { Energized: HUES.orange }, (_, step, time) =>
        isLit(step, time) ? 0 : DARK,
      );
    case 'headings':
      return byHeadings(trace);
    case 'entries':
      return { ...byEntries(result), solid: true };
    case 'difference':
      return { ...byDifference(part1), solid: true };
  }
}

function categories(
  title: string,
  hues: Record<string, string>,
  shadeAt: Colouring['shadeAt'],
): Colouring {
  return { ...categoriesOf(title, hues), shadeAt };
}

function ramped(
  title: string,
  colours: string[],
  ends: number[],
  shadeAt: Colouring['shadeAt'],
): Colouring {
  return { colours, legend: { title, ramp: { colours, labels: ends.map(formatNumber) } }, shadeAt };
}

function byStep({ stepCount }: Trace): Colouring {
  const shadesPerStep = (WARM_SHADES.length - 1) / Math.max(1, stepCount - 1);
  return ramped('Arrival step', WARM_SHADES, [0, stepCount - 1], (_, step, time) =>
    isLit(step, time) ? (step * shadesPerStep + 0.5) | 0 : DARK,
  );
}

function byHeadings({ beamSteps }: Trace): Colouring {
  const hues = { 1: COOL_SHADES[4], 2: COOL_SHADES[20], 3: COOL_SHADES[34], 4: COOL_SHADES[47] };
  return categories('Headings that cross the tile', hues, (tile, _, time) => {
    let shade = DARK;
    for (let beam = tile * 4; beam < tile * 4 + 4; beam++)
      if (isLit(beamSteps[beam], time)) shade++;
    return shade;
  });
}

function byEntries({ tileEntryCounts, entryScores }: GridResult): Colouring {
  const most = entryScores.length;
  const shadesPerEntry = (COOL_SHADES.length - 1) / (most - 1);
  return ramped('Entries that light the tile', COOL_SHADES, [1, most], (tile) =>
    tileEntryCounts[tile] > 0 ? ((tileEntryCounts[tile] - 1) * shadesPerEntry + 0.5) | 0 : DARK,
  );
}

function byDifference({ tileSteps }: Trace): Colouring {
  const hues = { Both: AGREED, 'Only this beam': HUES.orange, 'Only part 1’s': HUES.blue };
  return categories('Lit by', hues, (tile, step, time) => {
    const inPart1 = tileSteps[tile] !== UNREACHED;
    if (isLit(step, time)) return inPart1 ? 0 : 1;
    return inPart1 ? 2 : DARK;
  });
}

/** The user's own map against ours. */
export function findingsColouring(tileCount: number, found: TileDifferences): Colouring {
  const shades = new Uint8Array(tileCount);
  [found.missing, found.extra].forEach((tiles, kind) => {
    for (let at = 0; at < tiles.length; at++) shades[tiles[at]] = kind + 1;
  });
  const hues = { Agrees: AGREED, 'Should be lit': HUES.blue, 'Should be dark': HUES.red };
  return {
    ...categories('Your map', hues, (tile, step, time) =>
      shades[tile] > 0 || isLit(step, time) ? shades[tile] : DARK,
    ),
    solid: true,
  };
}

export function loopColouring({ tileLoops }: GridResult): Colouring {
  const hues = { 'Largest loop': HUES.green, 'Other loops': HUES.pink };
  return categories('Loops', hues, (tile) =>
    tileLoops[tile] === 0 ? DARK : tileLoops[tile] === LARGEST_LOOP ? 0 : 1,
  );
}
