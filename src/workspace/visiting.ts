import { adopt, openText } from './opening.ts';
import { dayState, shownDay, type DayState, type PuzzleDocument } from './workspace.ts';

// A visit shows another input, which may be edited, and keeps the way back to the user's own.

export function visitInput(text: string, name: string): void {
  openText(text, { name, visiting: true });
}

export function returnFromVisit(): void {
  const { own } = dayState(shownDay());
  if (own) adopt(shownDay(), own.document, { view: own.view });
}

export function isVisiting({ own }: DayState): boolean {
  return own !== undefined;
}

/** The user's own input, whether or not another is being visited. */
export function ownDocument({ own, document }: DayState): PuzzleDocument | undefined {
  return own?.document ?? document;
}
