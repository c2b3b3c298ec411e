import { clear, createStore, get, getMany, keys, setMany } from 'idb-keyval';
import * as v from 'valibot';
import { create } from 'zustand';
import type { Day } from '../../core/samples.ts';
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

export async function loadSavedText(key: string): Promise<string> {
  const text = await get<string>(`text/${key}`, database);
  if (text === undefined) throw new Error('That input is no longer in the browser’s storage.');
  return text;
}

/** Saves a document, unless its text is there already, and gives the key of that text. */
export async function saveInput(day: Day, document: PuzzleDocument): Promise<string> {
  const { text, provenance } = document;
  const key = keyOf(document);
  for (const saved of await listSavedInputs()) {
    // Another tab may yet change its edit, so a bookmark that holds only a key must not lean on it.
    const sameInput = saved.provenance.id === provenance.id && text.length <= LONG_TEXT;
    const lasting = !saved.provenance.edited || saved.key === key || sameInput;
    const alike = lasting && saved.characters === text.length;
    if (alike && (await loadSavedText(saved.key)) === text) return saved.key;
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
      [`text/${key}`, text],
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
