import { create } from 'zustand';
import type { GridResult, StackResult } from '../core/analyse.ts';
import type { Day, SampleName } from '../core/samples.ts';
import type { Problem } from '../worker/problem.ts';
import type { Patch } from './patch.ts';

/** Past this many characters, a text would hold up the text box and crowd Web Storage. */
export const LONG_TEXT = 100_000;

/** What is known about a text besides its characters. */
export interface Provenance {
  /** New for each paste, file, sample or link, and the same through its edits. */
  id: string;
  name: string;
  sample?: SampleName;
  edited: boolean;
  /** Identities of the bricks disintegrated so far, rising: see brickIdentity.ts. */
  removedBricks: number[];
}

export interface PuzzleDocument {
  text: string;
  provenance: Provenance;
}

/** Text in the box that is not, or not yet, a day's input. */
export interface Draft {
  text: string;
  problem?: Problem;
}

/** A change to a day. Applying one yields the step that takes it back. */
export interface Step {
  patch: Patch;
  provenance: Provenance;
  /** Present when the step swaps one input for another. */
  view?: object;
  draft?: Draft;
}

interface Results {
  16: GridResult;
  22: StackResult;
}

export type ResultOf<D extends Day> = Results[D];

export interface Solved<D extends Day = Day> {
  document: PuzzleDocument;
  result: Results[D];
}

export interface DayState<D extends Day = Day> {
  document?: PuzzleDocument;
  /** The latest result, which lags behind `document` while the worker runs. */
  solved?: Solved<D>;
  draft?: Draft;
  undo: Step[];
  redo: Step[];
}

export type Activity =
  | { state: 'idle' }
  | { state: 'working'; label: string }
  | { state: 'stopped'; reason: string; retry: () => void };

export interface Workspace {
  day: Day;
  days: { [D in Day]: DayState<D> };
  activity: Activity;
}

export const useWorkspace = create<Workspace>(() => ({
  day: 16,
  days: { 16: { undo: [], redo: [] }, 22: { undo: [], redo: [] } },
  activity: { state: 'idle' },
}));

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

export function isUntouchedSample({ sample, edited }: Provenance): boolean {
  return sample !== undefined && !edited;
}
