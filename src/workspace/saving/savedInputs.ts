import { del, get, getMany, keys, set } from 'idb-keyval';
import * as v from 'valibot';
import { create } from 'zustand';
import type { Day } from '../../core/days.ts';
import { documentOf } from '../history.ts';
import { adopt, newId } from '../opening.ts';
import { firstRevision, LONG_TEXT } from '../revision.ts';
import type { KeptDocument } from '../workspace.ts';
import { maySave } from './forgetting.ts';
import { FORMAT_VERSION, savedInputSchema, type SavedInput } from './formats.ts';
import { database } from './storage.ts';
import { deleteText, keyOf, loadText, storeText } from './texts.ts';

// Every input that the user has opened, and the latest edit of each, in IndexedDB.

const ENTRY = 'v2/entry/';

/** The latest first, as of the last `listSavedInputs`. */
export const useSavedInputs = create<SavedInput[]>(() => []);

/** By a provenance's id, the key of the saved input that its next edit replaces. */
export const savedEdits = new Map<string, string>();

export async function listSavedInputs(): Promise<SavedInput[]> {
  const names = (await keys<string>(database)).filter((name) => name.startsWith(ENTRY));
  const entries = (await getMany(names, database))
    .filter((entry) => v.is(savedInputSchema, entry))
    .toSorted((a, b) => b.savedAt - a.savedAt);
  useSavedInputs.setState(entries, true);
  return entries;
}

/** Lists a document, unless its text is listed already. An edit takes the place of the one before. */
export async function saveInput(day: Day, document: KeptDocument): Promise<void> {
  const key = await addEntry(day, document, Date.now());
  const { id, edited } = document.provenance;
  const earlier = savedEdits.get(id);
  const entries = await listSavedInputs();
  if (!edited) return;
  savedEdits.set(id, key);
  const replaced = entries.find((entry) => entry.key === earlier && entry.provenance.edited);
  // A long text stays, since another tab's bookmark may refer to it.
  if (replaced && earlier !== key)
    await deleteEntry(replaced, { keepText: replaced.characters > LONG_TEXT });
}

/** Gives the entry's key. */
export async function addEntry(day: Day, document: KeptDocument, savedAt: number): Promise<string> {
  const { text, provenance } = document;
  const { original, changes } = text.length > LONG_TEXT ? document.revision : firstRevision(text);
  const isWhole = changes.length === 0 && !original.sample;
  const key = isWhole && text.length > LONG_TEXT ? await storeText(original) : await keyOf(text);
  const listed = await get(ENTRY + key, database);
  // An edit that gives a text which is then opened for itself must not take that with it when it goes.
  if (v.is(savedInputSchema, listed) && (provenance.edited || !listed.provenance.edited))
    return key;
  const entry: SavedInput = {
    version: FORMAT_VERSION,
    key,
    day,
    provenance,
    original: original.sample ? { sample: original.sample } : { key: await storeText(original) },
    changes,
    characters: text.length,
    savedAt,
  };
  if (maySave()) await set(ENTRY + key, v.parse(savedInputSchema, entry), database);
  return key;
}

export async function deleteEntry(entry: SavedInput, { keepText = false } = {}): Promise<void> {
  const textKeyOf = ({ original }: SavedInput): string | false => 'key' in original && original.key;
  const textKey = textKeyOf(entry);
  await del(ENTRY + entry.key, database);
  const isInUse = (await listSavedInputs()).some((other) => textKeyOf(other) === textKey);
  if (textKey && !keepText && !isInUse) await deleteText(textKey);
}

export async function openSavedInput({
  day,
  provenance,
  original,
  changes,
}: SavedInput): Promise<void> {
  const revision = { original: await loadText(day, original), changes };
  adopt(day, documentOf({ revision, provenance: { ...provenance, id: newId() } }));
}
