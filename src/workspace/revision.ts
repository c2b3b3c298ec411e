import { sum } from 'd3-array';
import type { SampleName } from '../core/days.ts';
import { applyPatch, diff, type Patch } from './patch.ts';

/** Past this many characters, a text would hold up the text box and crowd Web Storage. */
export const LONG_TEXT = 100_000;

/** A text as it was opened. It never changes, so it is held and stored only once. */
export interface Original {
  text: string;
  sample?: SampleName;
}

/** A text as its original and what has changed since. */
export interface Revision {
  original: Original;
  /** In order and apart, with places counted in the original. */
  changes: Patch[];
}

/** About what a patch takes in storage besides its text, in characters. */
const PATCH_OVERHEAD = 35;

export function firstRevision(text: string, sample?: SampleName): Revision {
  return { original: { text, sample }, changes: [] };
}

export function textOfRevision({ original, changes }: Revision): string {
  return changedPart(original.text, changes, 0, original.text.length);
}

export function sizeOfChanges({ changes }: Revision): number {
  return sum(changes, ({ text }) => text.length + PATCH_OVERHEAD);
}

/** The revision after a patch to its text. Once too much has changed, the new text is the original. */
export function revise(revision: Revision, patch: Patch): Revision {
  const revised = { original: revision.original, changes: withPatch(revision, patch) };
  const limit = Math.min(LONG_TEXT, revision.original.text.length / 2);
  return sizeOfChanges(revised) > limit ? firstRevision(textOfRevision(revised)) : revised;
}

/** Merges the patch with the changes that it touches. */
function withPatch({ original, changes }: Revision, patch: Patch): Patch[] {
  const growthOf = ({ length, text }: Patch): number => text.length - length;
  let first = 0;
  let growthBefore = 0;
  for (const change of changes) {
    if (change.start + growthBefore + change.text.length >= patch.start) break;
    growthBefore += growthOf(change);
    first++;
  }
  const touched: Patch[] = [];
  let growthAfter = growthBefore;
  for (const change of changes.slice(first)) {
    if (change.start + growthAfter > patch.start + patch.length) break;
    growthAfter += growthOf(change);
    touched.push(change);
  }
  const last = touched.at(-1);
  const start = Math.min(patch.start - growthBefore, touched.at(0)?.start ?? Infinity);
  const end = Math.max(
    patch.start + patch.length - growthAfter,
    last ? last.start + last.length : 0,
  );
  const part = changedPart(original.text, touched, start, end);
  const patchedPart = applyPatch(part, { ...patch, start: patch.start - growthBefore - start });
  const merged = diff(original.text.slice(start, end), patchedPart);
  // A slice keeps its whole parent alive, which for a history means one copy of the text a step.
  const change = { ...merged, start: start + merged.start, text: structuredClone(merged.text) };
  const isNoChange = change.length === 0 && change.text === '';
  return changes.toSpliced(first, touched.length, ...(isNoChange ? [] : [change]));
}

function changedPart(text: string, changes: Patch[], start: number, end: number): string {
  let part = '';
  let copied = start;
  for (const change of changes) {
    part += text.slice(copied, change.start) + change.text;
    copied = change.start + change.length;
  }
  return part + text.slice(copied, end);
}
