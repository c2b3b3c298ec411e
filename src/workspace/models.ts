import type * as v from 'valibot';
import type { StoreApi } from 'zustand';
import type { Analysis } from '../core/analyse.ts';
import type { Day } from '../core/days.ts';
import type { Solved } from './workspace.ts';

/** All that the workspace knows of a day. It is loaded with the page, so it imports no drawing. */
export interface DayModel<D extends Day = Day, View extends object = object> {
  /** How the input is shown. Every field travels in links and saved work. */
  view: StoreApi<View>;
  viewSchema: v.GenericSchema<unknown, View>;
  /** The fields of the view that stay as they are when another input is opened. */
  preferences: string[];
  /** The provenance's `removedItems` after the text was changed by hand. */
  removedAfterTyping?(before: Solved<D>, text: string, result: Analysis<D>): number[];
  /** Another input has become the document, and its view is in place. Its result may come later. */
  onOpened?(): void;
  /** The document's text has changed by an edit, or by undoing or redoing one. */
  onEdited?(): void;
  /** A result has arrived. */
  onSolved?(solved: Solved<D>, before?: Solved<D>): void;
}

/** The page's own state in a link, such as its mode. It comes back unchecked, as `{}` if there is none. */
export interface PageModel {
  toLink(options: { embed: boolean }): object;
  /** The function returned goes back to what the page showed before. */
  fromLink(linked: object): () => void;
  /** When the page shows something else, such as a lesson's own figure, a link carries no input. */
  showsInput(): boolean;
}

export interface Models {
  days: { [D in Day]: DayModel<D> };
  page: PageModel;
}

let models: Models;

export function registerModels(all: Models): void {
  models = all;
}

export function dayModel(day: Day): DayModel {
  return models.days[day];
}

export function registeredPageModel(): PageModel {
  return models.page;
}
