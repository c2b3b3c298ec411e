import type { Day } from '../../core/days.ts';
import { dayState, isCurrent, useWorkspace, type DayState } from '../../workspace/workspace.ts';

function solvedText(state: DayState): string | undefined {
  return (isCurrent(state) && state.document?.text) || undefined;
}

/** The text in the view, unless it is empty or its result is out of date. */
export function useSolvedText(day: Day): string | undefined {
  return useWorkspace(({ days }) => solvedText(days[day]));
}

/** Tells an input from any other, and from itself once edited. It is the same after a reload. */
export function inputKeyOf({ document }: Pick<DayState, 'document'>): string {
  return JSON.stringify([
    document?.provenance.id,
    document?.text.length,
    document?.revision.changes,
  ]);
}

export function ownKeyOf(state: DayState): string {
  return inputKeyOf(state.own ?? state);
}

/** The key of the input in the view, unless its result is out of date. */
export function useSolvedKey(day: Day): string | undefined {
  return useWorkspace(({ days }) => solvedText(days[day]) && inputKeyOf(days[day]));
}

export function isShownInput(day: Day, text: string): boolean {
  return useWorkspace.getState().day === day && solvedText(dayState(day)) === text;
}

/** Settles once whatever is being opened has been solved, or refused. */
export function whenOpened(): Promise<void> {
  return new Promise((resolve) => {
    const isOpening = (): boolean => useWorkspace.getState().activity.state === 'working';
    const check = (): void => {
      if (isOpening()) return;
      stop();
      resolve();
    };
    // One piece of work can start the next in the same task.
    const stop = useWorkspace.subscribe(() => queueMicrotask(check));
    check();
  });
}
