import { create } from 'zustand';
import type { Entry } from '../../../core/beams/entries.ts';
import type { Grid, TilePosition } from '../../../core/beams/grid.ts';
import type { Camera } from '../../../ui/canvas/camera.ts';
import type { Memory, SearchOrder } from './models/search.ts';

/** The lesson's own state. Nothing here is saved, and nothing touches the user's input. */
export interface BeamLessonState {
  /** The step that it is the state of. */
  step: string;
  time: number | null;
  camera: Camera | null;
  /** `null` is part 1's. */
  entry: Entry | null;
  /** A grid, and the copy of it in which the learner has changed tiles. */
  edited: { original: Grid; copy: Grid } | null;
  order: SearchOrder;
  memory: Memory;
  realSize: boolean;
  /** The tile under the pointer or the cursor, the keys' cursor, and the tile last picked. */
  pointed: TilePosition | null;
  cursor: TilePosition | null;
  picked: TilePosition | null;
}

/** What every step starts from. */
export const FRESH = {
  time: 0,
  camera: null,
  entry: null,
  edited: null,
  order: 'depth',
  memory: 'pairs',
  pointed: null,
  cursor: null,
  picked: null,
} as const;

export const useBeamLesson = create<BeamLessonState>(() => ({
  ...FRESH,
  step: '',
  realSize: false,
}));
