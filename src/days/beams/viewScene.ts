import type { GridResult } from '../../core/analyse.ts';
import { entryAt, entryIndex } from '../../core/beams/entries.ts';
import { shortestPath, traceBeam, type Trace } from '../../core/beams/trace.ts';
import { memoEach, memoLast } from '../../ui/helpers/memo.ts';
import { stepAt } from '../../workspace/viewFields.ts';
import {
  byDifference,
  byEnergized,
  byEntries,
  byFindings,
  byHeading,
  byLoops,
  byPreview,
  byStep,
  bySweep,
  coreOf,
  QUICK_TILES,
  type Colouring,
} from './draw/colouring.ts';
import type { GridScene, Way } from './draw/scene.ts';
import { sweepAt, type SweepMoment } from './draw/sweep.ts';
import { wayIn } from './draw/wayIn.ts';
import { BOLD, FAINT, PLAIN } from '../../core/beams/weights.ts';
import type { BeamView } from './state/beamView.ts';
import { isInside, regionBetween, tileIndex, type Region } from './tiles.ts';

/** A result and the traces that go with it. On a large grid they lag behind the view. */
export interface Traces {
  result: GridResult;
  /** In the sweep, that of the best entry so far. */
  pinned: Trace;
  /** Only while the colours compare with it. */
  part1?: Trace;
}

/** What a picture depends on besides the view. */
export interface Circumstances {
  /** Whether part 2's answer is hidden, and with it the scores of all the entries. */
  scoresHidden?: boolean;
  /** The entry pointed at, and its trace if there is one. */
  pointed?: number;
  preview?: Trace;
  region?: Region | null;
}

/** Beyond this many entries their ways in are too fine to see. */
const MOST_WAYS_IN = 4000;
/** How many ways in still glow behind the sweep, as a share of all. */
const AFTERGLOW = 1 / 24;

/** What the view shows. The parts that cost much are remembered from one frame to the next. */
export function sceneOf(traces: Traces, view: BeamView, also: Circumstances = {}): GridScene {
  const { result, pinned } = traces;
  const { grid } = result;
  const moment = view.sweep ? sweepAt(result, view.time) : undefined;
  if (moment && !moment.over) return sweepScene(traces, moment, also);

  const entry = entryIndex(grid, pinned.entry);
  const { selectedTile, findings } = view;
  const selected = selectedTile && isInside(grid, selectedTile) ? selectedTile : undefined;
  const time = stepAt(moment ? null : view.time, pinned.stepCount - 1);
  const path = selected ? pathTo(grid, pinned, tileIndex(grid, selected)) : [];
  // The pointer may still be on an entry of the larger grid before this one.
  const isAnother =
    also.pointed !== entry && (also.pointed ?? Infinity) < result.entryScores.length;
  const pointed = isAnother ? also.pointed : undefined;
  return {
    grid,
    trace: pinned,
    time,
    entry,
    colouring: findings
      ? findingsColouring(pinned, findings)
      : colouringOf(view.colour, result, pinned, traces.part1),
    loops: view.showLoops ? loopsOf(result) : undefined,
    ways: [
      ...(view.colour === 'entries' && !findings ? waysIntoCore(result) : []),
      { beams: path, weight: BOLD },
    ],
    dimmed: path.length > 1 && !findings,
    preview:
      pointed === undefined
        ? undefined
        : { way: wayIn(grid, pointed), added: also.preview && previewOf(also.preview, pinned) },
    bars: {
      result,
      best: also.scoresHidden ? undefined : entryIndex(grid, result.best),
      marked: [entry, pointed ?? entry],
      scoredUpTo: also.scoresHidden ? -1 : Infinity,
    },
    framed: [selected && regionBetween(selected, selected), also.region].filter((each) => !!each),
  };
}

function sweepScene(traces: Traces, moment: SweepMoment, also: Circumstances): GridScene {
  const { result, pinned } = traces;
  const { grid } = result;
  const { place, entry, best } = moment;
  const glowing = Math.min(place + 1, 1 + Math.round(result.entryScores.length * AFTERGLOW), 40);
  return {
    grid,
    time: Infinity,
    entry,
    // A large grid cannot be traced in a frame, so there an entry shows only its way in.
    colouring:
      grid.tiles.length > QUICK_TILES
        ? colouringOf('step', result, pinned, traces.part1)
        : sweepColouring(result, entry, pinned),
    ways: Array.from({ length: glowing }, (_, age) => ({
      beams: wayIn(grid, sweepAt(result, place - age).entry),
      weight: age === 0 ? BOLD : PLAIN,
      gold: age > 0,
      opacity: (1 - age / glowing) ** 2,
    })),
    bars: {
      result,
      best: also.scoresHidden ? undefined : best,
      marked: [entry],
      scoredUpTo: also.scoresHidden ? -1 : place,
    },
  };
}

const pathTo = memoLast(shortestPath);
const loopsOf = memoEach(byLoops);
const previewOf = memoLast(byPreview);
const findingsColouring = memoLast(byFindings);

const colouringOf = memoLast(
  (colour: BeamView['colour'], result: GridResult, trace: Trace, part1?: Trace): Colouring => {
    switch (colour) {
      case 'step':
        return byStep(result.grid, trace);
      case 'energized':
        return byEnergized(result.grid, trace);
      case 'headings':
        return byHeading(trace);
      case 'entries':
        return byEntries(result, trace);
      case 'difference':
        return byDifference(trace, part1 ?? trace, ['Both', 'Only this beam', 'Only part 1’s']);
    }
  },
);

const sweepColouring = memoLast(({ grid }: GridResult, entry: number, best: Trace) =>
  bySweep(traceBeam(grid, entryAt(grid, entry)), best),
);

const waysIntoCore = memoEach((result: GridResult): Way[] => {
  const { grid, rankedEntries } = result;
  const { entries } = coreOf(result);
  if (entries > MOST_WAYS_IN) return [];
  // On any but a contrived grid, those that reach the core outscore those that do not.
  return Array.from(rankedEntries.subarray(0, entries), (entry) => ({
    beams: wayIn(grid, entry),
    weight: FAINT,
    gold: true,
  }));
});
