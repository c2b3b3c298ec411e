import { delMany, get, keys, set } from 'idb-keyval';
import * as v from 'valibot';
import { DAYS, type Day } from '../../core/days.ts';
import { documentOf } from '../history.ts';
import { newId } from '../opening.ts';
import { firstRevision, revise } from '../revision.ts';
import { index } from '../viewFields.ts';
import type { HistoryStep } from '../workspace.ts';
import type { Resumption } from './bookmarkFormat.ts';
import { patchSchema, provenanceSchema } from './formats.ts';
import { addEntry, listSavedInputs } from './savedInputs.ts';
import { database } from './storage.ts';
import { contentKeyOf, loadText, readText } from './texts.ts';

// Reads saved work of format 1, which stored each text whole and its history as patches backwards.

const provenance = v.pipe(
  v.object({
    ...v.omit(provenanceSchema, ['removedItems']).entries,
    removedBricks: v.array(index),
  }),
  v.transform(({ removedBricks, ...rest }) => ({ ...rest, removedItems: removedBricks })),
);
const view = v.looseObject({});

const bookmarkSchema = v.object({
  provenance,
  input: v.union([v.object({ text: v.string() }), v.object({ savedKey: v.string() })]),
  view,
  undo: v.array(v.object({ patch: patchSchema, provenance, view: v.optional(view, {}) })),
});

const entrySchema = v.object({
  key: v.string(),
  day: v.picklist(DAYS),
  provenance,
  savedAt: index,
});

export async function readFormat1Bookmark(day: Day, json: string): Promise<Resumption> {
  const bookmark = v.parse(bookmarkSchema, JSON.parse(json));
  const { input } = bookmark;
  let revision = firstRevision(
    'text' in input ? input.text : await loadOldText(day, input.savedKey),
  );
  const present = { document: { revision, provenance: bookmark.provenance }, view: bookmark.view };
  const latestFirst = bookmark.undo.toReversed().map((step): HistoryStep => {
    revision = revise(revision, step.patch);
    return { document: { revision, provenance: step.provenance }, view: step.view };
  });
  return { stamp: newId(), present, undo: latestFirst.toReversed() };
}

async function loadOldText(day: Day, oldKey: string): Promise<string> {
  const text = await readText(`text/${oldKey}`);
  if (text !== undefined) return text;
  const key = await get<string>(`v2/moved/${oldKey}`, database);
  return (await loadText(day, { key: key ?? '' })).text;
}

/** Moves each saved input to format 2. The old record goes last, so an interruption loses nothing. */
export async function migrateSavedInputs(): Promise<void> {
  const names = (await keys<string>(database)).filter((name) => name.startsWith('entry/'));
  for (const name of names) {
    const entry = v.safeParse(entrySchema, await get(name, database));
    if (!entry.success) continue;
    const { key, day, savedAt, ...known } = entry.output;
    const text = await readText(`text/${key}`);
    if (text === undefined) continue;
    const newKey = await contentKeyOf(text);
    await addEntry(
      newKey,
      day,
      documentOf({ revision: firstRevision(text), ...known }, text),
      savedAt,
    );
    // A tab that has not been reloaded yet may have a bookmark with the old key.
    await set(`v2/moved/${key}`, newKey, database);
    await delMany([name, `text/${key}`], database);
  }
  if (names.length > 0) await listSavedInputs();
}
