import { del, get, getMany, keys, set } from 'idb-keyval';
import * as v from 'valibot';
import { create } from 'zustand';
import type { Day } from '../../core/days.ts';
import { documentOf } from '../history.ts';
import { adopt, newId } from '../opening.ts';
import { firstRevision, LONG_TEXT } from '../revision.ts';
import type { KeptDocument } from '../workspace.ts';
import { maySave } from './forgetting.ts';
import { FORMAT_VERSION, savedInputSchema, type SavedInput, type StoredText } from './formats.ts';
import { database } from './storage.ts';
import { deleteText, contentKeyOf, loadText, storeText } from './texts.ts';

// Every input that the user has opened, and the latest edit of each, in IndexedDB.

const ENTRY = 'v2/entry/';

/** The latest first, as of the last `listSavedInputs`. */
export const useSavedInputs = create<SavedInput[]>(() => []);

/** By a provenance's id, the keys of the saved inputs that its next edit replaces. */
export const savedEdits = new Map<string, string[]>();

export async function listSavedInputs(): Promise<SavedInput[]> {
  const names = (await keys<string>(database)).filter((name) => name.startsWith(ENTRY));
  const entries = (await getMany(names, database))
    .filter((entry) => v.is(savedInputSchema, entry))
    .toSorted((a, b) => b.savedAt - a.savedAt);
  useSavedInputs.setState(entries, true);
  return entries;
}

/**
 * Lists a document, unless its text is listed already. An edit takes the place of those before.
 * `onEditsChanged` comes before the database changes, so that a reload in between leaves no stray entry.
 */
export async function saveInput(
  day: Day,
  document: KeptDocument,
  onEditsChanged: () => void,
): Promise<void> {
  const key = await contentKeyOf(document.text);
  const { id, edited } = document.provenance;
  const earlier = edited ? (savedEdits.get(id) ?? []).filter((each) => each !== key) : [];
  if (edited) {
    savedEdits.set(id, [...earlier, key]);
    onEditsChanged();
  }
  await addEntry(key, day, document, Date.now());
  for (const entry of await listSavedInputs()) {
    // A long text stays, since another tab's bookmark may refer to it.
    if (entry.provenance.edited && earlier.includes(entry.key))
      await deleteEntry(entry, { keepText: entry.characters > LONG_TEXT });
  }
  if (edited) savedEdits.set(id, [key]);
}

export async function addEntry(
  key: string,
  day: Day,
  document: KeptDocument,
  savedAt: number,
): Promise<void> {
  const { text, provenance } = document;
  const { original, changes } = text.length > LONG_TEXT ? document.revision : firstRevision(text);
  const knownKey = changes.length === 0 ? key : undefined;
  const listed = await get(ENTRY + key, database);
  // A text that is opened for itself takes over an edit's entry, which the next edit would remove.
  if (v.is(savedInputSchema, listed) && (provenance.edited || !listed.provenance.edited)) return;
  const facts = {
    version: FORMAT_VERSION,
    key,
    day,
    provenance,
    changes,
    characters: text.length,
    savedAt,
  };
  const recordOf = (reference: StoredText): [string, SavedInput] => [
    ENTRY + key,
    v.parse(savedInputSchema, { ...facts, original: reference }),
  ];
  if (!original.sample)
    await storeText(original, knownKey, (textKey) => [recordOf({ key: textKey })]);
  else if (maySave()) await set(...recordOf({ sample: original.sample }), database);
}

export async function deleteEntry(entry: SavedInput, { keepText = false } = {}): Promise<void> {
  const textKeyOf = ({ original }: SavedInput): string | false => 'key' in original && original.key;
  const textKey = textKeyOf(entry);
  const isInUse = (await listSavedInputs()).some(
    (other) => other.key !== entry.key && textKeyOf(other) === textKey,
  );
  if (textKey && !keepText && !isInUse) await deleteText(textKey, ENTRY + entry.key);
  else await del(ENTRY + entry.key, database);
  await listSavedInputs();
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
