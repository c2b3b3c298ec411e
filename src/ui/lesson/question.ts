import { create } from 'zustand';
import type { Verdict } from '../page/guess.ts';

interface Question {
  /** On the latest try. */
  verdict?: Verdict;
  /** Until it is answered rightly or given up. */
  open: boolean;
}

/** The present step's question. */
export const useQuestion = create<Question>(() => ({ open: true }));

/** Gives a try at the question, such as a click in the figure. A wrong one may be followed by more. */
export function answerQuestion(verdict: Verdict): void {
  if (useQuestion.getState().open) useQuestion.setState({ verdict, open: !verdict.right });
}

export function giveUpQuestion(): void {
  useQuestion.setState({ open: false }, true);
}

export function resetQuestion(): void {
  useQuestion.setState(useQuestion.getInitialState(), true);
}
