import { delMany, get, promisifyRequest, setMany } from 'idb-keyval';
import type { Day } from '../../core/days.ts';
import { nextTask } from '../../worker/nextTask.ts';
import { createSolver } from '../../worker/solver.ts';
import { blobOfText, textOfBlob } from '../../worker/textBlobs.ts';
import { LONG_TEXT, type Original } from '../revision.ts';
import { maySave } from './forgetting.ts';
import type { StoredText } from './formats.ts';
import { database, databaseConnection } from './storage.ts';

// A text is stored under a key made from its content, so what a key names never changes.

const CHARACTERS_PER_TASK = 2 ** 20;
/** A longer text is stored as a Blob, since the database would copy a string in one go. */
const LONGEST_STRING = 2 ** 23;

/** The originals that are known to be in the database, and through which connection. */
const stored = new WeakMap<Original, { key: string; connection?: object }>();

const nameOf = (key: string): string => `v2/text/${key}`;

/** The length and a 64-bit hash. `crypto.subtle` would tie saving to HTTPS. */
export async function contentKeyOf(text: string): Promise<string> {
  const hash = new Int32Array([0x811c9dc5, 0x9e3779b9]);
  const bytes = new Uint8Array(3 * Math.min(text.length, CHARACTERS_PER_TASK) + 3);
  for (let start = 0; start < text.length; start += CHARACTERS_PER_TASK) {
    if (start > 0) await nextTask();
    stir(hash, text.slice(start, start + CHARACTERS_PER_TASK), bytes);
  }
  return [text.length, ...hash].map((part) => (part >>> 0).toString(36)).join('-');
}

/** Takes the text's UTF-8 four bytes at a time. */
function stir(hash: Int32Array, text: string, bytes: Uint8Array): void {
  const { written } = new TextEncoder().encodeInto(text, bytes);
  bytes.fill(0, written, written + 3);
  const words = new Int32Array(bytes.buffer, 0, (written + 3) >> 2);
  let low = hash[0];
  let high = hash[1];
  for (let at = 0; at < words.length; at++) {
    low = Math.imul(low ^ words[at], 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  hash.set([low, high]);
}

/**
 * Puts an original into the database, unless it is there already. The records that refer to it go in
 * the same transaction, so that a closing page leaves no text which nothing lists.
 */
export async function storeText(
  original: Original,
  knownKey?: string,
  recordsFor: (key: string) => [string, unknown][] = () => [],
): Promise<void> {
  const { text } = original;
  const key = knownKey ?? stored.get(original)?.key ?? (await contentKeyOf(text));
  const count = await database('readonly', (store) => promisifyRequest(store.count(nameOf(key))));
  const records = recordsFor(key);
  if (count === 0)
    records.push([nameOf(key), text.length > LONGEST_STRING ? await blobOfText(text) : text]);
  if (maySave()) await setMany(records, database);
  stored.set(original, { key, connection: databaseConnection() });
}

/** In one transaction with the last record that refers to it. */
export function deleteText(key: string, recordName: string): Promise<void> {
  return delMany([nameOf(key), recordName], database);
}

/** How to refer to an original right now. A long one has to be stored first. */
export function referenceTo(original: Original): StoredText | undefined {
  const { text, sample } = original;
  if (text.length <= LONG_TEXT) return { text };
  if (sample) return { sample };
  const known = stored.get(original);
  return known && known.connection === databaseConnection() ? { key: known.key } : undefined;
}

export async function readText(recordName: string): Promise<string | undefined> {
  const record = await get<string | Blob>(recordName, database);
  return record instanceof Blob ? textOfBlob(record) : record;
}

export async function loadText(day: Day, reference: StoredText): Promise<Original> {
  if ('text' in reference) return reference;
  if ('sample' in reference) {
    const text = await createSolver().runOnce((api) => api.sampleText(day, reference.sample));
    return { text, ...reference };
  }
  const text = await readText(nameOf(reference.key));
  if (text === undefined) throw new Error('That input is no longer in the browser’s storage.');
  const original = { text };
  stored.set(original, { key: reference.key, connection: databaseConnection() });
  return original;
}
