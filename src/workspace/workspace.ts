import { create } from 'zustand';
import { subscribeWithSelector } from 'zustand/middleware';
import type { Analysis } from '../core/analyse.ts';
import { byDay, DAYS, type Day, type SampleName } from '../core/days.ts';
import type { Solution } from '../core/solve.ts';
import type { Problem } from '../worker/problem.ts';
import type { Revision } from './revision.ts';

/** What is known about a text besides its characters. */
export interface Provenance {
  /** New for each paste, file, sample or link, and the same through its edits. */
  id: string;
  name: string;
  sample?: SampleName;
  edited: boolean;
  /** For a day whose input is a list: the places, in the list as opened, of the items since removed. Rising. */
  removedItems: number[];
  /** Whether it only stands in for the user's own input: see visiting.ts. */
  visiting?: boolean;
}

/** What to call a text that is being opened, and whatever else is known of it. */
export type Origin = Partial<Provenance> & { name: string };

export interface PuzzleDocument {
  text: string;
  provenance: Provenance;
}

/** A document without its text, which the revision can give back. */
export interface Version {
  revision: Revision;
  provenance: Provenance;
}

export type KeptDocument = PuzzleDocument & Version;

/** Text in the box that is not, or not yet, a day's input. */
export interface Draft {
  text: string;
  problem?: Problem;
  /** An incoming text was either typed, or opened from somewhere. */
  typed?: boolean;
  origin?: Origin;
}

/** A state of a day that Undo or Redo can return to. */
export interface HistoryStep {
  document?: Version;
  draft?: Version;
  /** It comes back only along with another input. */
  view: object;
}

export interface Solved<D extends Day = Day> {
  document: PuzzleDocument;
  result: Analysis<D>;
}

export interface DayState<D extends Day = Day> {
  document?: KeptDocument;
  /** The latest result, which lags behind `document` while the worker runs. */
  solved?: Solved<D>;
  /** What the box shows in place of the document: an incoming text, or else `keptDraft`. */
  draft?: Draft;
  /** Refused or blank text, which has its place in the history. */
  keptDraft?: KeptDocument & Draft;
  /** Set while an incoming text waits for the worker. It asks the worker again. */
  resumeIncoming?: () => void;
  /** Someone else's input does not become saved work until the user changes it. */
  showsLink?: boolean;
  /** During a visit, what to return to. */
  own?: { document: KeptDocument; view: object };
  undo: HistoryStep[];
  redo: HistoryStep[];
}

export type Activity =
  | { state: 'idle' }
  /** A huge input's answers come ahead of its result. */
  | { state: 'working'; label: string; answers?: Solution }
  | { state: 'stopped'; reason: string; retry: () => void };

export interface Workspace {
  day: Day;
  days: { [D in Day]: DayState<D> };
  activity: Activity;
  /** In an embed, where nothing can be edited. */
  readOnly: boolean;
}

export const useWorkspace = create<Workspace>()(
  subscribeWithSelector((): Workspace => ({
    day: DAYS[0],
    days: byDay(() => ({ undo: [], redo: [] })),
    activity: { state: 'idle' },
    readOnly: false,
  })),
);

export function shownDay(): Day {
  return useWorkspace.getState().day;
}

export function dayState<D extends Day>(day: D): DayState<D> {
  return useWorkspace.getState().days[day];
}

export function updateDay(day: Day, change: Partial<DayState>): void {
  useWorkspace.setState(({ days }) => ({ days: { ...days, [day]: { ...days[day], ...change } } }));
}

export function useShownDay<Value>(select: (state: DayState) => Value): Value {
  return useWorkspace(({ day, days }) => select(days[day]));
}

/** For a day's views, which the shell mounts only once the day has a result. */
export function useSolved<D extends Day>(day: D): Solved<D> {
  return useWorkspace(() => getSolved(day));
}

export function getSolved<D extends Day>(day: D): Solved<D> {
  const { solved } = dayState(day);
  if (!solved) throw new Error(`Day ${day} has no result yet.`);
  return solved;
}

/** Whether the result belongs to what the text box shows. */
export function isCurrent({ document, solved, draft }: DayState): boolean {
  return !draft && solved !== undefined && solved.document === document;
}

/** The answers for the newest text and none older. While that is being opened, they may be another day's. */
export function useAnswers(): Solution | undefined {
  return useWorkspace(({ day, days, activity }) => {
    if (activity.state === 'working') return activity.answers;
    const { solved } = days[day];
    return isCurrent(days[day]) && solved?.document.text !== '' ? solved?.result : undefined;
  });
}

export function isUntouchedSample({ sample, edited }: Provenance): boolean {
  return sample !== undefined && !edited;
}
