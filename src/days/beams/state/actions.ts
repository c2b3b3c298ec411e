import type { GridResult } from '../../../core/analyse.ts';
import { entryAt } from '../../../core/beams/entries.ts';
import type { GridSize, TilePosition } from '../../../core/beams/grid.ts';
import type { PickManner } from '../../../ui/canvas/Viewport.tsx';
import { pause, play } from '../../../ui/stage/playback.ts';
import { sweepAt } from '../draw/sweep.ts';
import { middleOf } from '../draw/world.ts';
import { isSameTile } from '../tiles.ts';
import { useBeamView, type BeamView } from './beamView.ts';
import { setEditing } from './edits.ts';
import { gridCamera } from './gridCamera.ts';
import { pointAt, usePointer, type Target } from './pointer.ts';
import { barOf, entriesAt, indexOfEntry } from './targets.ts';

function pinEntry(grid: GridSize, entry: number): void {
  useBeamView.setState({ entry: entryAt(grid, entry), time: null, sweep: false, findings: null });
}

/** Pins an entry that was chosen away from the picture, and takes the view and the cursor there. */
export function goToEntry(grid: GridSize, entry: number): void {
  pinEntry(grid, entry);
  usePointer.setState({ cursor: barOf(grid, entry), target: {}, at: null });
  gridCamera.reveal(middleOf(entryAt(grid, entry)));
}

function selectTile(selectedTile: TilePosition | null): void {
  useBeamView.setState({ selectedTile });
}

export function chooseColour(colour: BeamView['colour']): void {
  useBeamView.setState({ colour, findings: null });
}

export function showLoops(shown: boolean): void {
  useBeamView.setState({ showLoops: shown });
}

export function startSweep(): void {
  setEditing(false);
  useBeamView.setState({ sweep: true, time: 0, selectedTile: null, findings: null });
  gridCamera.fit();
  play(useBeamView);
}

/** Leaves the sweep on the entry that it was showing. */
export function closeSweep(result: GridResult): void {
  pause();
  pinEntry(result.grid, sweepAt(result, useBeamView.getState().time).entry);
}

/** What Esc does. */
export function dismiss(): void {
  selectTile(null);
  setEditing(false);
  pointAt({});
}

/** What is under the pointer or the cursor, as the present mode takes it. */
export function resolveTarget(grid: GridSize, { tile, entry }: Target): Target {
  if (tile && usePointer.getState().editing) return { tile };
  // A corner with the pinned beam in it stands for that beam, in whichever half it is pointed at.
  const pinned = indexOfEntry(grid, useBeamView.getState().entry);
  return { tile, entry: tile && entriesAt(grid, tile).includes(pinned) ? pinned : entry };
}

/** What a click, a tap or Enter does outside editing. */
export function pick(result: GridResult, { tile, entry }: Target, manner: PickManner): void {
  const { grid } = result;
  if (entry === undefined || (tile && (manner.shiftKey || manner.held))) {
    if (tile && useBeamView.getState().sweep) closeSweep(result);
    usePointer.setState({ target: { tile }, cursor: tile ?? null });
    return selectTile(tile && !isSameTile(tile, useBeamView.getState().selectedTile) ? tile : null);
  }
  // Picking a corner again takes its other heading.
  const isPinned = entry === indexOfEntry(grid, useBeamView.getState().entry);
  const ways = tile && isPinned ? entriesAt(grid, tile) : [];
  const chosen = ways[(ways.indexOf(entry) + 1) % ways.length] ?? entry;
  pinEntry(grid, chosen);
  usePointer.setState({ target: { tile, entry: chosen }, cursor: tile ?? barOf(grid, chosen) });
  // A finger gets no tooltip, so the card explains the tile.
  if (tile && manner.byTouch) {
    const { row, column } = entryAt(grid, chosen);
    selectTile({ row, column });
  }
}
