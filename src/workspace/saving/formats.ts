import * as v from 'valibot';
import { DAYS, SAMPLE_NAMES } from '../../core/days.ts';
import { index } from '../viewFields.ts';

// What is stored under a released version must open in every later release: see docs/formats.md.

export const FORMAT_VERSION = 2;

const version = v.literal(FORMAT_VERSION);
const sample = v.picklist(SAMPLE_NAMES);
/** Checked field by field when it is restored. */
const view = v.looseObject({});
export const patchSchema = v.object({ start: index, length: index, text: v.string() });

export const provenanceSchema = v.object({
  id: v.string(),
  name: v.string(),
  sample: v.optional(sample),
  edited: v.boolean(),
  removedItems: v.array(index),
  visiting: v.optional(v.boolean()),
});

/** An original: a short one itself, a long sample by name, any other by its key in the database. */
const storedText = v.union([
  v.object({ text: v.string() }),
  v.object({ sample }),
  v.object({ key: v.string() }),
]);
export type StoredText = v.InferOutput<typeof storedText>;

/** Its changes are the first `head` of the version stored before it, its `own`, and that one's last `tail`. */
const storedVersion = v.object({
  provenance: provenanceSchema,
  /** An index into the bookmark's originals. */
  original: index,
  head: index,
  own: v.array(patchSchema),
  tail: index,
});
export type StoredVersion = v.InferOutput<typeof storedVersion>;

const storedStep = v.object({
  document: v.optional(storedVersion),
  draft: v.optional(storedVersion),
  view: v.optional(view, {}),
});
export type StoredStep = v.InferInput<typeof storedStep>;

/** Where the user left a day. */
export const bookmarkSchema = v.object({
  version,
  /** New whenever the input changes, so that a tab can tell its own bookmark from another's. */
  stamp: v.string(),
  /** The saved inputs that the next edit replaces. */
  savedEdits: v.optional(v.array(v.string())),
  originals: v.array(storedText),
  present: storedStep,
  own: v.optional(storedStep),
  /** The latest first. */
  undo: v.array(storedStep),
});
export type Bookmark = v.InferInput<typeof bookmarkSchema>;

/** A text that the page had no time to read. One without an origin was typed. */
export const unreadTextSchema = v.object({
  text: v.string(),
  origin: v.optional(v.partial(provenanceSchema, ['id', 'edited', 'removedItems'])),
});

/** An entry in the list of saved inputs. */
export const savedInputSchema = v.object({
  version,
  /** The key of its whole text, so that no text is listed twice. */
  key: v.string(),
  day: v.picklist(DAYS),
  provenance: provenanceSchema,
  original: storedText,
  changes: v.array(patchSchema),
  characters: index,
  savedAt: index,
});
export type SavedInput = v.InferOutput<typeof savedInputSchema>;
