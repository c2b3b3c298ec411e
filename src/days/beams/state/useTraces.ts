import { useMemo, useState } from 'react';
import { entryAt } from '../../../core/beams/entries.ts';
import type { Grid } from '../../../core/beams/grid.ts';
import { traceBeam, type Trace } from '../../../core/beams/trace.ts';
import { useDerived, type Derivation } from '../../../ui/helpers/useDerived.ts';
import { useSolved } from '../../../workspace/workspace.ts';
import { QUICK_TILES } from '../draw/colouring.ts';
import { sweepAt } from '../draw/sweep.ts';
import type { Traces } from '../viewScene.ts';
import { useBeamView } from './beamView.ts';
import { usePointer } from './pointer.ts';
import { indexOfEntry } from './targets.ts';

/** A slow preview waits for the pointer to rest, so that it does not hold up a click. */
const REST_MILLISECONDS = 200;

const TRACE: Derivation<{ grid: Grid; entry: number }, Trace> = {
  here: ({ grid, entry }) => traceBeam(grid, entryAt(grid, entry)),
  there: (api, { grid, entry }) => api.trace(grid, entryAt(grid, entry)),
  isSame: (one, other) => one.grid === other.grid && one.entry === other.entry,
  quickSize: QUICK_TILES,
};

function useTrace(grid: Grid, entry: number | undefined, delay?: number): Trace | undefined {
  const input = entry === undefined ? undefined : { grid, entry };
  return useDerived(TRACE, input, grid.tiles.length, delay);
}

/** On a large grid, the last traces of this input stay while the next are made. */
export function useTraces(): Traces | null {
  const { document, result } = useSolved(16);
  const { grid } = result;
  const entry = useBeamView((view) =>
    view.sweep ? sweepAt(result, view.time).best : indexOfEntry(grid, view.entry),
  );
  const comparing = useBeamView((view) => view.colour === 'difference');
  const pinned = useTrace(grid, entry);
  const part1 = useTrace(grid, comparing ? indexOfEntry(grid, null) : undefined);
  const inputId = document.provenance.id;
  const traces = useMemo(
    () => pinned && { inputId, result, pinned, part1 },
    [inputId, result, pinned, part1],
  );
  const [last, setLast] = useState(traces);
  if (traces && traces !== last) setLast(traces);
  return traces ?? (last?.inputId === inputId ? last : null);
}

/** The beam of the entry pointed at. While the timeline is under way there is none. */
export function usePreview({ result, pinned }: Traces): Trace | undefined {
  const { grid, entryScores } = result;
  const finished = useBeamView((view) => view.time === null && !view.sweep);
  const pointed = usePointer(({ target }) => target.entry) ?? Infinity;
  const isAnother = pointed < entryScores.length && pointed !== indexOfEntry(grid, pinned.entry);
  return useTrace(grid, finished && isAnother ? pointed : undefined, REST_MILLISECONDS);
}
