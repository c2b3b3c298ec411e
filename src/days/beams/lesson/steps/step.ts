import type { ComponentType } from 'react';
import type { TilePosition } from '../../../../core/beams/grid.ts';
import type { Demo } from '../demos/demo.ts';
import type { LessonGrid } from '../grids.ts';
import type { LessonSetting } from '../setting.ts';
import type { BeamLessonState } from '../state.ts';

/** What was clicked: a tile, the way into the grid just outside one, or both on an edge tile. */
export interface Picked {
  tile?: TilePosition;
  entry?: number;
}

/** A step of this lesson. Its parts are given the setting. */
export interface BeamStep {
  id: string;
  title: string;
  grid: LessonGrid;
  demo: (setting: LessonSetting) => Demo;
  /** How its state differs from a fresh one, given the state that the step before left. */
  startsWith?: (before: BeamLessonState) => Partial<BeamLessonState>;
  /** Sets the figure going, on entering the step, on closing its question and on another grid. */
  begin?: () => void;
  pick: (pick: Picked, setting: LessonSetting) => void;
  Text: ComponentType<LessonSetting>;
  Question?: ComponentType<LessonSetting>;
  Controls?: ComponentType<LessonSetting>;
  /** One line over the figure. */
  Readout?: ComponentType<LessonSetting>;
}
