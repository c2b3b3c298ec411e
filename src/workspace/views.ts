import * as v from 'valibot';
import type { Day } from '../core/days.ts';
import { dayModel } from './models.ts';

/** A longer list, such as the differences on a huge grid, would not fit a link or a bookmark. */
const LONGEST_STORED_LIST = 50_000;

export function viewOf(day: Day): object {
  return dayModel(day).view.getState();
}

/** Replaces a day's view. A missing or invalid field takes its default. */
export function restoreView(day: Day, view: object): void {
  const model = dayModel(day);
  model.view.setState(v.parse(model.viewSchema, view));
}

/** The part of the view that carries over to another input. */
export function preferencesOf(day: Day): object {
  const { preferences } = dayModel(day);
  const fields = Object.entries(viewOf(day));
  return Object.fromEntries(fields.filter(([name]) => preferences.includes(name)));
}

/** A view as plain JSON values. */
export function storable(view: object): Record<string, unknown> {
  const json = JSON.stringify(view, (_name, field: unknown) => {
    if (!(field instanceof Int32Array)) return field;
    return field.length > LONGEST_STORED_LIST ? undefined : [...field];
  });
  return JSON.parse(json);
}
