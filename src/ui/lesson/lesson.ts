import type { ComponentType } from 'react';
import type { Day } from '../../core/days.ts';
import type { Solved } from '../../workspace/workspace.ts';

/** What every part of a lesson is given. */
export interface LessonProps<D extends Day = Day> {
  /** The present step's `id`. */
  step: string;
  /** The user's input, while the lesson is tried on it. Otherwise it shows a scene of its own. */
  own?: Solved<D>;
  /** Whether the step's question is still open, so that the figure must not give it away. */
  asking: boolean;
}

export interface LessonStep<D extends Day = Day> {
  /** Links and saved work name the step by it, so it must not change. */
  id: string;
  title: string;
  /** Two or three sentences, in `<p>`s. A screen reader reads them again whenever they change. */
  Text: ComponentType<LessonProps<D>>;
  /** An `Ask`. */
  Question?: ComponentType<LessonProps<D>>;
  /** Switches, pseudocode and readouts, under the text. */
  Controls?: ComponentType<LessonProps<D>>;
}

export interface Lesson<D extends Day = Day> {
  steps: LessonStep<D>[];
  /** It fills the stage, best as a `StageLayout`, and stays mounted from step to step. */
  Figure: ComponentType<LessonProps<D>>;
  /** Sets the lesson's own state for a step. It is called before each step or scene is painted. */
  enter?(step: string, own?: Solved<D>): void;
  /** The step's question has been answered rightly, or given up. */
  onAnswered?(step: string, own?: Solved<D>): void;
  /** A sentence on why the lesson cannot run on this input, if it cannot. */
  whyNot?(own: Solved<D>): string | undefined;
}
