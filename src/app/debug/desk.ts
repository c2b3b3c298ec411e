// What the user has brought to Debug and what was found, for each day. It outlasts a reload.
import * as v from 'valibot';
import { create } from 'zustand';
import { byDay, DAYS, type Day } from '../../core/days.ts';
import type { Subject } from '../../core/debug/compare/output.ts';
import type { Place } from '../../core/debug/hunt/types.ts';
import type { Part } from '../../core/debug/mistake.ts';
import type { Program } from '../../runner/program.ts';
import { keepsake, type Keepsake } from '../../workspace/saving/keepsakes.ts';
import { huntRecordSchema, type HuntRecord } from './program/huntRecord.ts';

export type Route = 'program' | 'number' | 'output';

export interface Desk {
  program: Program;
  /** The file in the editor. */
  openPath: string;
  hunt: HuntRecord | null;
  /** Which of the program's numbers is its answer, if the user has said. */
  chosenAnswer: { part: Part; place: Place } | null;
  number: string;
  part: Part;
  /** The key of the input on which the number was checked, so that a reload can check again. */
  checkedOn: string | null;
  output: string;
  list: Subject['list'];
  /** Likewise, of the input and the entry with which the output was compared. */
  comparedOn: string | null;
}

const SCHEMAS: { [Field in keyof Desk]: v.GenericSchema<unknown, Desk[Field]> } = {
  program: v.pipe(
    v.object({
      files: v.array(
        v.object({ path: v.string(), text: v.string(), isPuzzle: v.optional(v.boolean()) }),
      ),
      main: v.string(),
      arguments: v.optional(v.string()),
    }),
    v.check(({ files, main }) => files.some(({ path }) => path === main)),
  ),
  openPath: v.string(),
  hunt: v.nullable(huntRecordSchema),
  chosenAnswer: v.nullable(
    v.object({
      part: v.picklist([1, 2]),
      place: v.object({
        name: v.string(),
        nth: v.number(),
        stream: v.picklist(['output', 'errors']),
      }),
    }),
  ),
  number: v.string(),
  checkedOn: v.nullable(v.string()),
  part: v.picklist([1, 2]),
  output: v.string(),
  list: v.picklist(['settled', 'falls']),
  comparedOn: v.nullable(v.string()),
};

const FIELDS = Object.keys(SCHEMAS) as (keyof Desk)[];

/** A field each, so that one that is too large or damaged does not take the others with it. */
const keepsakes = byDay(
  (day) =>
    new Map<keyof Desk, Keepsake<unknown>>(
      FIELDS.map((field) => [field, keepsake<unknown>(`debug/${day}/${field}`, SCHEMAS[field])]),
    ),
);

export function blankProgram(day: Day): Program {
  const main = `day${day}.py`;
  return { files: [{ path: main, text: '' }], main };
}

const keptRoute = keepsake<Route>('debug/route', v.picklist(['program', 'number', 'output']));

export const useRoute = create<Route>(() => 'program');

export const useDesks = create<Record<Day, Desk>>(() =>
  byDay((day) => ({
    program: blankProgram(day),
    openPath: '',
    hunt: null,
    chosenAnswer: null,
    number: '',
    checkedOn: null,
    part: 1,
    output: '',
    list: 'settled',
    comparedOn: null,
  })),
);

export function showRoute(route: Route): void {
  useRoute.setState(route, true);
  keptRoute.save(route);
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

async function restoreRoute(): Promise<void> {
  const route = await keptRoute.load();
  if (route) useRoute.setState(route, true);
}

let restoring: Promise<unknown> | undefined;

/** Brings back what was saved, once. No program is run. */
export function restoreDesks(): Promise<unknown> {
  return (restoring ??= Promise.all([restoreRoute(), ...DAYS.map(restoreDesk)]));
}
