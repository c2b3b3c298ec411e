import * as v from 'valibot';
import { DAYS, SAMPLE_NAMES } from '../../core/samples.ts';
import { index } from '../viewFields.ts';

// What is stored under a released version must open in every later release: see docs/formats.md.

export const FORMAT_VERSION = 1;

const version = v.literal(FORMAT_VERSION);
const day = v.picklist(DAYS);
const sample = v.optional(v.picklist(SAMPLE_NAMES));
/** Checked field by field when it is restored. */
const view = v.looseObject({});
const removedBricks = v.pipe(
  v.array(index),
  v.checkItems((identity, at, all) => at === 0 || identity > all[at - 1]),
);

const provenance = v.object({
  id: v.string(),
  name: v.string(),
  sample,
  edited: v.boolean(),
  removedBricks,
});

const step = v.object({
  patch: v.object({ start: index, length: index, text: v.string() }),
  provenance,
  view: v.optional(view),
});

/** Where the user left a day. */
export const bookmarkSchema = v.object({
  version,
  provenance,
  /** A long text is kept among the saved inputs instead. */
  input: v.union([v.object({ text: v.string() }), v.object({ savedKey: v.string() })]),
  view,
  undo: v.array(step),
});
export type Bookmark = v.InferOutput<typeof bookmarkSchema>;

/** The list entry of a saved input. Its text is stored apart, so that listing stays cheap. */
export const savedInputSchema = v.object({
  version,
  key: v.string(),
  day,
  provenance,
  characters: index,
  savedAt: index,
});
export type SavedInput = v.InferOutput<typeof savedInputSchema>;

/** What a link carries. */
export const sceneSchema = v.object({
  day,
  input: v.union([v.object({ text: v.string() }), v.object({ sample: v.unwrap(sample) })]),
  removedBricks,
  view,
  page: v.optional(view, {}),
});
export type Scene = v.InferOutput<typeof sceneSchema>;
