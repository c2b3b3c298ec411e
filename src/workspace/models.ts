import type * as v from 'valibot';
import type { StoreApi } from 'zustand';
import type { Day } from '../core/samples.ts';
import type { ResultOf, Solved } from './workspace.ts';

/** All that the workspace knows of a day. It is loaded with the page, so it imports no drawing. */
export interface DayModel<D extends Day = Day, View extends object = object> {
  /** How the input is shown. Every field travels in links and saved work. */
  view: StoreApi<View>;
  viewSchema: v.GenericSchema<unknown, View>;
  /** The fields of the view that stay as they are when another input is opened. */
  preferences: string[];
  /** The result once edits have left no text, for a day that allows that. */
  emptyResult?(): ResultOf<D>;
  /** The provenance's `removedItems` after the text was changed by hand. */
  removedAfterTyping?(before: Solved<D>, text: string, result: ResultOf<D>): number[];
  /** Another input has become the document, and its view is in place. Its result may come later. */
  onOpened?(): void;
  /** The document's text has changed by an edit, or by undoing or redoing one. */
  onEdited?(): void;
  /** A result has arrived. */
  onSolved?(solved: Solved<D>, before?: Solved<D>): void;
}

/** The page's own state, such as its mode. What comes back is unchecked, and `{}` if there is none. */
export interface PageModel {
  /** Says when there is something new to save. */
  subscribe(listener: () => void): unknown;
  toSaved(): object;
  /** Called before the first render. */
  fromSaved(saved: object): void;
  toLink(options: { embed: boolean }): object;
  fromLink(linked: object): void;
}

export interface Models {
  days: { [D in Day]: DayModel<D> };
  page?: PageModel;
}

let models: Models;

export function registerModels(all: Models): void {
  models = all;
}

export function dayModel(day: Day): DayModel {
  return models.days[day];
}

export function pageModel(): PageModel | undefined {
  return models.page;
}
