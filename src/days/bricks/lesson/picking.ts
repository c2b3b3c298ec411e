import type { Brick } from '../../../core/bricks/numbering.ts';
import { answerQuestion } from '../../../ui/lesson/question.ts';
import { select } from './state.ts';
import type { BrickStep, StepProps } from './step.ts';

/** While a question is open a pick answers it, or else waits, since it would change the subject. */
export function pickInStep(
  step: BrickStep,
  { specimen, asking }: StepProps,
  brick: Brick | null,
): void {
  if (!asking) return (step.onPick ?? select)(brick);
  const verdict = brick === null ? undefined : step.judge?.(specimen, brick);
  if (!verdict) return;
  select(brick);
  answerQuestion(verdict);
}
