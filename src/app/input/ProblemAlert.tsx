import { useRef, type ReactNode } from 'react';
import { describeInputError } from '../../core/input/InputError.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { useShowInPanel } from '../../ui/page/sheet.ts';
import type { Problem } from '../../worker/problem.ts';
import { MendButtons } from './MendButtons.tsx';

interface ProblemAlertProps {
  problem: Problem;
  onGoTo: () => void;
}

export function ProblemAlert({ problem, onGoTo }: ProblemAlertProps): ReactNode {
  const { line, excerpt, mends } = problem;
  const card = useRef<HTMLDivElement>(null);
  // Not on every keystroke, which would scroll the box away from under a phone's keyboard.
  useShowInPanel(card, undefined);
  return (
    <div ref={card} className="problem card flow">
      <p role="alert">{describeInputError(problem)}</p>
      {excerpt && !mends?.length && (
        <code>
          {excerpt.before}
          <mark>{excerpt.at}</mark>
          {excerpt.after}
        </code>
      )}
      {line !== undefined && (
        <div className="mends">
          <MendButtons mends={mends} />
          <Button onClick={onGoTo}>Go to line {line}</Button>
        </div>
      )}
    </div>
  );
}
