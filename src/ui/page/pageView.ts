import * as v from 'valibot';
import { create } from 'zustand';
import type { Day } from '../../core/days.ts';
import { leaveLinkedLesson } from '../../workspace/followedLink.ts';
import { flag, oneOf } from '../../workspace/viewFields.ts';
import { moveSheet, openSheet } from './sheet.ts';

export const pageViewSchema = v.object({
  mode: oneOf(['explore', 'learn', 'debug']),
  /** The id of each day's lesson step. */
  steps: v.fallback(v.record(v.string(), v.string()), {}),
  /** Whether the lesson runs on the user's input instead of its own scene. */
  ownInput: flag(false),
  hideAnswers: flag(false),
  presenting: flag(false),
  theme: oneOf(['system', 'dark', 'light']),
});

/** What the page shows, apart from each day's own view. */
export type PageView = v.InferOutput<typeof pageViewSchema>;
export type Mode = PageView['mode'];

export const usePageView = create<PageView>(() => v.parse(pageViewSchema, {}));

/** False while a lesson shows a scene of its own. */
export function showsInput({ mode, ownInput }: PageView): boolean {
  return mode !== 'learn' || ownInput;
}

/** For every change that the user makes to the page's view. */
export function changePage(change: Partial<PageView>): void {
  leaveLinkedLesson();
  usePageView.setState(change);
}

export function showMode(mode: Mode): void {
  changePage({ mode, presenting: false });
  openSheet();
}

export function showStep(day: Day, step: string): void {
  changePage({ steps: { ...usePageView.getState().steps, [day]: step } });
}

export function tryOnOwnInput(ownInput: boolean): void {
  changePage({ ownInput });
}

export function present(presenting: boolean): void {
  changePage({ presenting });
  moveSheet('half');
}
