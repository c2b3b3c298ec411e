import { sum } from 'd3-array';
import * as v from 'valibot';
import type { Day } from '../../core/days.ts';
import { sharedEnds, type Patch } from '../patch.ts';
import { LONG_TEXT, type Original } from '../revision.ts';
import { storable } from '../views.ts';
import type { HistoryStep, Version } from '../workspace.ts';
import {
  bookmarkSchema,
  FORMAT_VERSION,
  type Bookmark,
  type StoredStep,
  type StoredVersion,
} from './formats.ts';
import { loadText, referenceTo } from './texts.ts';

/** Characters of undo history that a bookmark may hold. */
const HISTORY_BUDGET = 300_000;
/** Characters of long texts that it may hold when there is no time to wait. Both days' must fit Web Storage. */
export const CLOSING_BUDGET = 1_000_000;

/** All that it takes to go on with a day. */
export interface Resumption {
  stamp: string;
  savedEdits?: string[];
  present: HistoryStep;
  own?: HistoryStep;
  undo: HistoryStep[];
}

export function originalsOf(...steps: (HistoryStep | undefined)[]): Original[] {
  const versions = steps.flatMap((step) => [step?.document, step?.draft]);
  return [...new Set(versions.flatMap((version) => (version ? [version.revision.original] : [])))];
}

/** `undefined` while a long original is on its way to the database, unless the bookmark is to hold it. */
export function toBookmark(
  { present, own, undo, ...rest }: Resumption,
  { isClosing = false } = {},
): string | undefined {
  const originals = originalsOf(present, own);
  const unstored = originals.filter((original) => !referenceTo(original));
  if (sum(unstored, ({ text }) => text.length) > (isClosing ? CLOSING_BUDGET : 0)) return undefined;
  let previous: Patch[] = [];
  const storeVersion = ({ revision, provenance }: Version): StoredVersion => {
    const { changes } = revision;
    const { head, tail } = sharedEnds(previous, changes);
    previous = changes;
    const original = originals.indexOf(revision.original);
    return { provenance, original, head, own: changes.slice(head, changes.length - tail), tail };
  };
  const storeStep = ({ document, draft, view }: HistoryStep, withView = true): StoredStep => ({
    document: document && storeVersion(document),
    draft: draft && storeVersion(draft),
    view: withView ? storable(view) : undefined,
  });

  const stored = {
    present: storeStep(present),
    own: own && storeStep(own),
    undo: [] as StoredStep[],
  };
  let size = 0;
  let later = present;
  for (const step of undo.toReversed()) {
    const added = originalsOf(step).filter((original) => !originals.includes(original));
    // Loading another long text would slow every reload.
    if (added.some(({ text }) => text.length > LONG_TEXT)) break;
    const known = originals.length;
    originals.push(...added);
    const storedStep = storeStep(
      step,
      step.document?.provenance.id !== later.document?.provenance.id,
    );
    size += JSON.stringify([storedStep, added]).length;
    if (size > HISTORY_BUDGET) {
      originals.length = known;
      break;
    }
    stored.undo.push(storedStep);
    later = step;
  }
  const references = originals.map((original) => referenceTo(original) ?? { text: original.text });
  const bookmark: Bookmark = { version: FORMAT_VERSION, ...rest, originals: references, ...stored };
  return JSON.stringify(bookmark);
}

export async function fromBookmark(day: Day, json: string): Promise<Resumption> {
  const bookmark = v.parse(bookmarkSchema, JSON.parse(json));
  const originals = await Promise.all(bookmark.originals.map((each) => loadText(day, each)));
  let previous: Patch[] = [];
  const loadVersion = ({ provenance, original, head, own, tail }: StoredVersion): Version => {
    if (original >= originals.length) throw new Error('The bookmark lacks a text.');
    previous = [...previous.slice(0, head), ...own, ...previous.slice(previous.length - tail)];
    return { provenance, revision: { original: originals[original], changes: previous } };
  };
  const loadStep = ({ document, draft, view }: typeof bookmark.present): HistoryStep => ({
    document: document && loadVersion(document),
    draft: draft && loadVersion(draft),
    view,
  });
  return {
    stamp: bookmark.stamp,
    savedEdits: bookmark.savedEdits,
    present: loadStep(bookmark.present),
    own: bookmark.own && loadStep(bookmark.own),
    undo: bookmark.undo.map(loadStep).toReversed(),
  };
}
