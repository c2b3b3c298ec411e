import { create } from 'zustand';
import type { Verdict } from '../page/guess.ts';

interface Question {
  /** On the latest try. */
  verdict?: Verdict;
  /** Until it is answered rightly or given up. */
  open: boolean;
  /** Called when it closes. */
  onAnswered?: () => void;
}

/** The present step's question. */
export const useQuestion = create<Question>(() => ({ open: true }));

/** Gives a try at the question, such as a click in the figure. A wrong one may be followed by more. */
export function answerQuestion(verdict: Verdict): void {
  if (!useQuestion.getState().open) return;
  if (verdict.right) close(verdict);
  else useQuestion.setState({ verdict });
}

export function giveUpQuestion(): void {
  close();
}

function close(verdict?: Verdict): void {
  useQuestion.setState({ verdict, open: false });
  useQuestion.getState().onAnswered?.();
}

export function poseQuestion(onAnswered: () => void): void {
  useQuestion.setState({ open: true, onAnswered }, true);
}
