import { create } from 'zustand';
import { entryAt } from '../../../core/beams/entries.ts';
import type { GridSize, TilePosition } from '../../../core/beams/grid.ts';
import { useBeamView } from './beamView.ts';
import type { Point } from '../../../ui/canvas/pen.ts';

/** A tile, an entry's bar, or an edge tile, which is both. Entries go by their index. */
export interface Target {
  tile?: TilePosition;
  entry?: number;
}

/** What the user is doing just now. None of it is saved. */
interface Pointer {
  target: Target;
  /** Where the tooltip points. */
  at: Point | null;
  /** The keyboard's place: a tile, or one step outside the grid for a bar. */
  cursor: TilePosition | null;
  editing: boolean;
  /** The kind that an edited tile takes. Without one it takes the next in turn. */
  brush?: number;
}

export const usePointer = create<Pointer>(() => ({
  target: {},
  at: null,
  cursor: null,
  editing: false,
}));

export function pointAt(target: Target, at: Point | null = null): void {
  usePointer.setState({ target, at });
}

export function pinEntry(grid: GridSize, entry: number): void {
  useBeamView.setState({ entry: entryAt(grid, entry), time: null, findings: null });
}

export function toggleEditing(): void {
  usePointer.setState(({ editing }) => ({ editing: !editing }));
}
