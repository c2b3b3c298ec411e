import type { ReactNode, RefObject } from 'react';
import { describeInputError } from '../../core/input/InputError.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { offsetOfLine, type Problem } from '../../worker/problem.ts';

interface ProblemAlertProps {
  problem: Problem;
  /** Absent when the text is too long for the box; the excerpt then shows the place. */
  box?: RefObject<HTMLTextAreaElement | null>;
}

export function ProblemAlert({ problem, box }: ProblemAlertProps): ReactNode {
  const { line, column = 1, excerpt } = problem;
  return (
    <div className="problem card flow">
      <p role="alert">{describeInputError(problem)}</p>
      {excerpt && (
        <code>
          {excerpt.before}
          <mark>{excerpt.at}</mark>
          {excerpt.after}
        </code>
      )}
      {box && line !== undefined && (
        <Button onClick={() => box.current && selectPlace(box.current, line, column)}>
          Go to line {line}
        </Button>
      )}
    </div>
  );
}

function selectPlace(box: HTMLTextAreaElement, line: number, column: number): void {
  const offset = offsetOfLine(box.value, line) + column - 1;
  // Browsers scroll to a caret when it takes the focus, but not to a selection.
  box.setSelectionRange(offset, offset);
  box.focus();
  box.setSelectionRange(offset, offset + 1);
}
