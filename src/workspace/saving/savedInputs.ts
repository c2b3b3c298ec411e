import { clear, createStore, get, getMany, keys, setMany } from 'idb-keyval';
import * as v from 'valibot';
import { create } from 'zustand';
import type { Day } from '../../core/samples.ts';
import { holdSameText, pack, unpack, type Parcel } from '../../worker/parcel.ts';
import { newId } from '../opening.ts';
import { LONG_TEXT, type PuzzleDocument } from '../workspace.ts';
import { FORMAT_VERSION, savedInputSchema, type SavedInput } from './formats.ts';

// Every input that the user has opened, and the latest edit of each, in IndexedDB.

const database = createStore('beams-and-bricks', `inputs-v${FORMAT_VERSION}`);
const THIS_VISIT = newId();

/** The latest first, as of the last `listSavedInputs`. */
export const useSavedInputs = create<SavedInput[]>(() => []);

/** An edit gets a key that only this tab writes to, so nothing else is ever overwritten. */
export function keyOf({ provenance }: PuzzleDocument): string {
  return provenance.edited ? `${provenance.id}/${THIS_VISIT}` : provenance.id;
}

export async function listSavedInputs(): Promise<SavedInput[]> {
  const entryKeys = (await keys<string>(database)).filter((key) => key.startsWith('entry/'));
  const entries = (await getMany(entryKeys, database))
    .filter((entry) => v.is(savedInputSchema, entry))
    .toSorted((a, b) => b.savedAt - a.savedAt);
  useSavedInputs.setState(entries, true);
  return entries;
}

async function loadParcel(key: string): Promise<Parcel> {
  const parcel = await get<Parcel>(`text/${key}`, database);
  if (parcel === undefined) throw new Error('That input is no longer in the browser’s storage.');
  return parcel;
}

export async function loadSavedText(key: string): Promise<string> {
  return unpack(await loadParcel(key));
}

/** Saves a document, unless its text is there already, and gives the key of that text. */
export async function saveInput(day: Day, document: PuzzleDocument): Promise<string> {
  const { text, provenance } = document;
  const key = keyOf(document);
  const parcel = await pack(text);
  for (const saved of await listSavedInputs()) {
    // Another tab may yet change its edit, so a bookmark that holds only a key must not lean on it.
    const sameInput = saved.provenance.id === provenance.id && text.length <= LONG_TEXT;
    const lasting = !saved.provenance.edited || saved.key === key || sameInput;
    const alike = lasting && saved.characters === text.length;
    if (alike && (await holdSameText(await loadParcel(saved.key), parcel))) return saved.key;
  }
  const entry: SavedInput = {
    version: FORMAT_VERSION,
    key,
    day,
    provenance,
    characters: text.length,
    savedAt: Date.now(),
  };
  await setMany(
    [
      [`text/${key}`, parcel],
      [`entry/${key}`, entry],
    ],
    database,
  );
  await listSavedInputs();
  return key;
}

export function forgetSavedInputs(): Promise<void> {
  return clear(database);
}
