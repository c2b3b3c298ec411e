import { useMemo, useState } from 'react';
import { entryAt } from '../../../core/beams/entries.ts';
import type { Grid } from '../../../core/beams/grid.ts';
import { traceBeam, type Trace } from '../../../core/beams/trace.ts';
import { useDerived, type Derivation } from '../../../ui/useDerived.ts';
import { useSolved } from '../../../workspace/workspace.ts';
import { useBeamView } from './beamView.ts';
import type { Light } from './light.ts';
import { usePointer } from './pointer.ts';
import { indexOfEntry } from './targets.ts';

/** A slow preview waits for the pointer to rest, so that it does not hold up a click. */
const REST_MILLISECONDS = 200;

const TRACE: Derivation<{ grid: Grid; entry: number }, Trace> = {
  here: ({ grid, entry }) => traceBeam(grid, entryAt(grid, entry)),
  there: (api, { grid, entry }) => api.trace(grid, entryAt(grid, entry)),
  isSame: (one, other) => one.grid === other.grid && one.entry === other.entry,
  quickSize: 100_000,
};

function useTrace(grid: Grid, entry: number | undefined, delay?: number): Trace | undefined {
  const input = entry === undefined ? undefined : { grid, entry };
  return useDerived(TRACE, input, grid.tiles.length, delay);
}

/** The result with its traces. On a large grid the last of this input stays while the next is traced. */
export function useLight(): Light | null {
  const { document, result } = useSolved(16);
  const { grid, entryScores } = result;
  const inputId = document.provenance.id;
  const entry = useBeamView((view) => indexOfEntry(grid, view.entry));
  const comparing = useBeamView((view) => view.colour === 'difference');
  const pointed = usePointer(({ target }) => target.entry) ?? entry;
  const previews = pointed !== entry && pointed < entryScores.length;

  const pinned = useTrace(grid, entry);
  const part1 = useTrace(grid, comparing ? indexOfEntry(grid, null) : undefined);
  const preview = useTrace(grid, previews ? pointed : undefined, REST_MILLISECONDS);
  const light = useMemo(
    () => pinned && { inputId, result, pinned, part1, preview },
    [inputId, result, pinned, part1, preview],
  );
  const [last, setLast] = useState(light);
  if (light && light !== last) setLast(light);
  return light ?? (last?.inputId === inputId ? last : null);
}
