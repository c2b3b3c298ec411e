import type { ComponentType, ReactNode } from 'react';
import type { Lesson, LessonProps, LessonStep } from '../../../ui/lesson/lesson.ts';
import { replay } from '../../../ui/stage/playback.ts';
import { formatNumber } from '../../../core/words.ts';
import { Chooser } from './controls.tsx';
import { BrickFigure } from './BrickFigure.tsx';
import { pickInStep } from './picking.ts';
import { startWith, useBrickLesson } from './state.ts';
import type { BrickStep, StepProps } from './step.ts';
import { specimenFor, STEPS, stepWith } from './steps/all.ts';

const [MOST_BRICKS, WIDEST, TALLEST] = [5000, 20, 100_000];

/** Hands each part of a step its specimen, and adds the way to pick a brick without the pictures. */
function framed(step: BrickStep): LessonStep<22> {
  const { id, title, Text, Question, Controls, takesPicks } = step;
  const withSpecimen = (Part: ComponentType<StepProps>) =>
    function StepPart({ own, asking }: LessonProps<22>): ReactNode {
      return <Part specimen={specimenFor(step, own)} asking={asking} />;
    };
  const AllControls = (props: StepProps): ReactNode => (
    <>
      {takesPicks && (step.judge || !props.asking) && (
        <Chooser specimen={props.specimen} onPick={(brick) => pickInStep(step, props, brick)} />
      )}
      {Controls && <Controls {...props} />}
    </>
  );
  return {
    id,
    title,
    Text: withSpecimen(Text),
    Question: Question && withSpecimen(Question),
    Controls: withSpecimen(AllControls),
  };
}

export const lesson: Lesson<22> = {
  steps: STEPS.map(framed),
  Figure: BrickFigure,
  enter(id, own) {
    const step = stepWith(id);
    startWith(step.start?.(specimenFor(step, own)) ?? {});
  },
  onAnswered(id, own) {
    const step = stepWith(id);
    if (step.onAnswered) step.onAnswered(specimenFor(step, own));
    else if (step.timeline) replay(useBrickLesson);
  },
  whyNot({ result: { stack } }) {
    if (stack.count === 0) return 'Your input has no bricks left.';
    const fits =
      stack.count <= MOST_BRICKS &&
      Math.max(stack.width, stack.depth) <= WIDEST &&
      stack.snapshotHeight <= TALLEST;
    if (fits) return undefined;
    return `The lesson takes up to ${formatNumber(MOST_BRICKS)} bricks, on ${WIDEST}×${WIDEST} squares and below z = ${formatNumber(TALLEST)}.`;
  },
};
