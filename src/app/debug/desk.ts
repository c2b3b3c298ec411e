// What the user has brought to Debug and what was found, for each day. It outlasts a reload.
import * as v from 'valibot';
import { create } from 'zustand';
import { DAYS, type Day } from '../../core/days.ts';
import type { Part } from '../../core/debug/mistake.ts';
import type { Program } from '../../runner/program.ts';
import { keepsake, type Keepsake } from '../../workspace/saving/keepsakes.ts';
import { forEachDay } from './Inquiry.ts';
import { huntRecordSchema, type HuntRecord } from './program/huntRecord.ts';

export type Route = 'program' | 'number' | 'output';

export interface Desk {
  program: Program;
  /** The file in the editor. */
  openPath: string;
  hunt: HuntRecord | null;
  number: string;
  part: Part;
  output: string;
  list: 'settled' | 'falls';
}

const SCHEMAS: { [Field in keyof Desk]: v.GenericSchema<unknown, Desk[Field]> } = {
  program: v.pipe(
    v.object({
      files: v.array(
        v.object({ path: v.string(), text: v.string(), isPuzzle: v.optional(v.boolean()) }),
      ),
      main: v.string(),
    }),
    v.check(({ files, main }) => files.some(({ path }) => path === main)),
  ),
  openPath: v.string(),
  hunt: v.nullable(huntRecordSchema),
  number: v.string(),
  part: v.picklist([1, 2]),
  output: v.string(),
  list: v.picklist(['settled', 'falls']),
};

const FIELDS = Object.keys(SCHEMAS) as (keyof Desk)[];

/** A field each, so that one that is too large or damaged does not take the others with it. */
const keepsakes = forEachDay(
  (day) =>
    new Map<keyof Desk, Keepsake<unknown>>(
      FIELDS.map((field) => [field, keepsake<unknown>(`debug/${day}/${field}`, SCHEMAS[field])]),
    ),
);

export function blankProgram(day: Day): Program {
  const main = `day${day}.py`;
  return { files: [{ path: main, text: '' }], main };
}

export const useRoute = create<Route>(() => 'program');

export const useDesks = create<Record<Day, Desk>>(() =>
  forEachDay((day) => ({
    program: blankProgram(day),
    openPath: '',
    hunt: null,
    number: '',
    part: 1,
    output: '',
    list: 'settled',
  })),
);

export function showRoute(route: Route): void {
  useRoute.setState(route, true);
}

export function deskOf(day: Day): Desk {
  return useDesks.getState()[day];
}

export function updateDesk(day: Day, change: Partial<Desk>): void {
  useDesks.setState({ [day]: { ...deskOf(day), ...change } });
  for (const field of FIELDS) if (field in change) keepsakes[day].get(field)!.save(change[field]);
}

async function restoreDesk(day: Day): Promise<void> {
  for (const [field, kept] of keepsakes[day]) {
    const value = await kept.load();
    if (value !== undefined) useDesks.setState({ [day]: { ...deskOf(day), [field]: value } });
  }
}

let restoring: Promise<unknown> | undefined;

/** Brings back what was saved, once. Nothing is run. */
export function restoreDesks(): Promise<unknown> {
  return (restoring ??= Promise.all(DAYS.map(restoreDesk)));
}
