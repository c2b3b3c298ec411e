import { entryAt, type Entry } from '../../../core/beams/entries.ts';
import type { FindingsView } from '../../../ui/day/dayViews.ts';
import { useSolved } from '../../../workspace/workspace.ts';
import { middleOf } from '../draw/world.ts';
import { useBeamView } from './beamView.ts';
import { gridCamera } from './gridCamera.ts';
import { indexOfEntry } from './targets.ts';

/** In pixels. */
const READABLE_TILE = 30;

function usePinnedEntry(): Entry {
  const { grid } = useSolved(16).result;
  const chosen = useBeamView((view) => view.entry);
  return entryAt(grid, indexOfEntry(grid, chosen));
}

function useAreShown(): boolean {
  return useBeamView((view) => view.findings !== null);
}

export const beamFindings: FindingsView = {
  show(spot, among): void {
    if (!('tile' in spot)) return;
    const findings = among ? { missing: among.wrong, extra: among.extra } : null;
    const { entry, tile: selectedTile } = spot;
    useBeamView.setState({ entry, selectedTile, time: null, sweep: false, findings });
    gridCamera.reveal(middleOf(selectedTile));
  },
  zoomTo(spot): void {
    if ('tile' in spot) gridCamera.zoomTo(middleOf(spot.tile), READABLE_TILE);
  },
  clear: () => useBeamView.setState({ findings: null }),
  useAreShown,
  placeOf: (spot) => ('tile' in spot ? `row ${spot.tile.row}, column ${spot.tile.column}` : ''),
  entry: {
    usePinned: usePinnedEntry,
    reset: () => useBeamView.setState({ entry: null, findings: null }),
  },
};
