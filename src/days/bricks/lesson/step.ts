import type { ComponentType } from 'react';
import type { Brick } from '../../../core/bricks/numbering.ts';
import type { Verdict } from '../../../ui/page/guess.ts';
import type { Palette } from '../../../ui/theme/palette.ts';
import type { Colouring } from '../colouring.ts';
import type { GraphScene } from '../graph/scene.ts';
import type { Placement } from '../stack/placement.ts';
import type { Specimen } from './specimen.ts';
import type { BrickLessonState } from './state.ts';

export interface StepProps {
  specimen: Specimen;
  /** Whether the step's question is still open. */
  asking: boolean;
}

/** All that decides what a step shows. */
export interface LessonSituation
  extends StepProps, Pick<BrickLessonState, 'selected' | 'sorts' | 'tally'> {
  /** In steps of the timeline. */
  time: number;
  palette: Palette;
  /** Whether the answers to the reader's own input are covered. */
  hidesAnswers: boolean;
}

/** One moment of a step, which the stack and the picture beside it both show. */
export interface Tableau extends Pick<GraphScene, 'rings' | 'arrows' | 'arrivalOf' | 'showsFalls'> {
  placement: Placement;
  colouring: Colouring;
  /** The arrows to draw over the stack. */
  supports?: GraphScene['arrows'];
  /** What the cameras keep in view. */
  focus: Brick;
  /** The height to look at in a tall stack, if not where that brick settles. */
  focusZ?: number;
}

export interface StepTimeline {
  length: number;
  seconds: number;
  describe: (step: number) => string;
}

export interface BrickStep {
  id: string;
  title: string;
  Text: ComponentType<StepProps>;
  Question?: ComponentType<StepProps>;
  Controls?: ComponentType<StepProps>;
  /** What is going on in the picture, in a sentence or two above it. */
  Caption?: ComponentType<StepProps>;
  /** Its own bricks, if not the small pile. */
  specimen?: () => Specimen;
  /** What stands beside the stack. */
  beside?: 'heights' | 'graph' | 'tree';
  /** Whether the graph's shape matters more than its labels. */
  showsWholeRows?: boolean;
  /** Whether the stack needs room for bricks in the air. */
  isAirborne?: boolean;
  /** Whether it invites the reader to pick any brick. */
  takesPicks?: boolean;
  start?(specimen: Specimen): Partial<BrickLessonState>;
  /** It is offered, and plays, once the question is closed. */
  timeline?(specimen: Specimen, selected: Brick | null): StepTimeline;
  /** What closing the question does, if not play the whole timeline. */
  onAnswered?(specimen: Specimen): void;
  /** For a question that is answered by picking a brick. */
  judge?(specimen: Specimen, brick: Brick): Verdict | undefined;
  /** What picking a brick does, if not just select it. */
  onPick?(brick: Brick | null): void;
  tableau(situation: LessonSituation): Tableau;
}
