import type { ComponentType, ReactNode } from 'react';
import type { Lesson, LessonProps, LessonStep } from '../../../ui/lesson/lesson.ts';
import { formatNumber } from '../../../core/words.ts';
import { BeamFigure } from './BeamFigure.tsx';
import './lesson.css';
import { useSetting, type LessonSetting } from './setting.ts';
import { FRESH, useBeamLesson } from './state.ts';
import { RULE_STEPS } from './steps/rules.tsx';
import { SEARCH_STEPS } from './steps/searching.tsx';
import { SHARING_STEPS } from './steps/sharing.tsx';
import type { BeamStep } from './steps/step.ts';

const STEPS = [...RULE_STEPS, ...SEARCH_STEPS, ...SHARING_STEPS];
/** The lesson draws every wire and keeps every line of the search. */
const LONGEST_SIDE = 200;

function stepWith(id: string): BeamStep {
  return STEPS.find((step) => step.id === id)!;
}

/** Gives a step's part its setting. A question is left out on any grid but the one it was set for. */
function withSetting(
  step: BeamStep,
  Part?: ComponentType<LessonSetting>,
): ComponentType<LessonProps<16>> {
  return function StepPart(props): ReactNode {
    const setting = useSetting(step.grid, props);
    const isOutOfPlace = Part === step.Question && setting.result !== step.grid();
    return Part && !isOutOfPlace && <Part {...setting} />;
  };
}

function lessonStep(step: BeamStep): LessonStep<16> {
  return {
    id: step.id,
    title: step.title,
    Text: withSetting(step, step.Text),
    Question: step.Question && withSetting(step, step.Question),
    Controls: withSetting(step, step.Controls),
  };
}

function StepFigure(props: LessonProps<16>): ReactNode {
  const step = stepWith(props.step);
  return <BeamFigure step={step} setting={useSetting(step.grid, props)} />;
}

export const lesson: Lesson<16> = {
  steps: STEPS.map(lessonStep),
  Figure: StepFigure,
  enter(step) {
    useBeamLesson.setState((before) => ({
      ...FRESH,
      ...stepWith(step).startsWith?.(before),
      step,
    }));
    stepWith(step).begin?.();
  },
  onAnswered: (step) => stepWith(step).begin?.(),
  whyNot({ result: { grid } }) {
    if (Math.max(grid.width, grid.height) <= LONGEST_SIDE) return undefined;
    const side = formatNumber(LONGEST_SIDE);
    return `Your grid is larger than ${side} × ${side}, too large to draw step by step.`;
  },
};
