import { create } from 'zustand';
import type { TilePosition } from '../../../core/beams/grid.ts';
import type { ViewPoint } from '../../../ui/canvas/spaces.ts';
import type { Region } from '../tiles.ts';

/** A tile, an entry's bar, or an edge tile, which is both. Entries go by their index. */
export interface Target {
  tile?: TilePosition;
  entry?: number;
}

/** What editing does to tiles: give them a kind, give them the next kind in turn, or select them. */
export type Brush = number | 'cycle' | 'region';

/** One drag of the brush. It stays the same object throughout, which makes it one step to undo. */
export interface Stroke {
  first: TilePosition;
  last: TilePosition;
  /** The kind that it paints. Without one it selects a region. */
  kind?: number;
  /** Whether it has been applied to a tile yet. */
  begun: boolean;
}

/** What the user is doing just now. None of it is saved. */
interface Pointer {
  target: Target;
  /** Where the tooltip points. */
  at: ViewPoint | null;
  /** The keyboard's place: a tile, or one step outside the grid for a bar. */
  cursor: TilePosition | null;
  editing: boolean;
  brush: Brush;
  stroke: Stroke | null;
  region: Region | null;
}

export const usePointer = create<Pointer>(() => ({
  target: {},
  at: null,
  cursor: null,
  editing: false,
  brush: 'cycle',
  stroke: null,
  region: null,
}));

export function pointAt(target: Target, at: ViewPoint | null = null): void {
  usePointer.setState({ target, at });
}
