import * as v from 'valibot';
import { tell } from '../messages.ts';
import { FORMAT_VERSION } from './formats.ts';
import { maySave } from './forgetting.ts';
import { PREFIX, webStorages, withStorage } from './storage.ts';

/** In characters of JSON. More would leave the bookmarks no room. */
const LARGEST_KEEPSAKE = 750_000;

export interface Keepsake<Value> {
  /** `undefined` if there is none, or none that fits the schema. */
  load(): Promise<Value | undefined>;
  save(value: Value): void;
}

/** A JSON value that outlasts a reload, never travels in a link, and is forgotten with the inputs. */
export function keepsake<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
): Keepsake<Value> {
  const key = `${PREFIX}v${FORMAT_VERSION}/keepsake/${name}`;
  let wasTooLarge = false;
  return {
    async load(): Promise<Value | undefined> {
      const json = withStorage(() => sessionStorage.getItem(key) ?? localStorage.getItem(key));
      const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
      return stored.success ? stored.output : undefined;
    },
    save(value): void {
      const json = JSON.stringify(value);
      const isTooLarge = json.length > LARGEST_KEEPSAKE;
      if (isTooLarge && !wasTooLarge) tell('That is too large to come back after a reload.');
      wasTooLarge = isTooLarge;
      withStorage(() => {
        if (!maySave()) return;
        for (const storage of webStorages()) storage.setItem(key, isTooLarge ? '' : json);
      });
    },
  };
}
