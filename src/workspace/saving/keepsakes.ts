import { createStore, get, set } from 'idb-keyval';
import * as v from 'valibot';
import { reportStorageFailure } from './autosave.ts';

const database = createStore('beams-and-bricks', 'inputs-v1');

export interface Keepsake<Value> {
  /** `undefined` if there is none, or none that fits the schema. */
  load(): Promise<Value | undefined>;
  save(value: Value): void;
}

/** Something besides inputs that outlasts a reload, never travels in a link, and is forgotten with the rest. */
export function keepsake<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
): Keepsake<Value> {
  const key = `keepsake/${name}`;
  return {
    async load(): Promise<Value | undefined> {
      const stored = v.safeParse(schema, await get(key, database).catch(reportStorageFailure));
      return stored.success ? stored.output : undefined;
    },
    save: (value) => void set(key, value, database).catch(reportStorageFailure),
  };
}
