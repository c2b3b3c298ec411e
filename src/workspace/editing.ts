import type { Day } from '../core/days.ts';
import { documentOf, record, stepBack, stepForward } from './history.ts';
import { tell, withdrawNews } from './messages.ts';
import { dropIncoming, keepUnreadTyping, showDay } from './opening.ts';
import { applyPatch, type Patch } from './patch.ts';
import { firstRevision, revise } from './revision.ts';
import { catchUp } from './solving.ts';
import { dayState, getSolved, shownDay, useWorkspace, type KeptDocument } from './workspace.ts';

export interface Edit {
  patch: Patch;
  /** The provenance's new `removedItems`, if they change. */
  removedItems?: number[];
}

/** The gesture behind each document that an edit made. These are in clean form, solved or not. */
const gestures = new WeakMap<KeptDocument, object>();

/**
 * Patches the newest text, which may be some edits ahead of the picture that was clicked.
 * Edits in a row that give the same `gesture`, such as those of one drag, are undone together.
 */
export function editText(
  day: Day,
  make: (cleanText: string, removedItems: number[]) => Edit | null,
  gesture: object = {},
): void {
  const { document, draft } = dayState(day);
  const solved = getSolved(day);
  if (useWorkspace.getState().readOnly || draft) return;
  if (document?.provenance.id !== solved.document.provenance.id) return;
  const isSolved = solved.document === document;
  if (!isSolved && !gestures.has(document)) return;
  const rewritten = isSolved ? solved.result.cleanText : undefined;
  const text = rewritten ?? document.text;
  const made = make(text, document.provenance.removedItems);
  if (!made) return;

  const { patch, removedItems = document.provenance.removedItems } = made;
  const revision = revise(rewritten ? firstRevision(rewritten) : document.revision, patch);
  const provenance = { ...document.provenance, removedItems, edited: true };
  const edited = documentOf({ revision, provenance }, applyPatch(text, patch));
  gestures.set(edited, gesture);
  record(day, { document: edited }, { merge: gestures.get(document) === gesture });
  if (rewritten) tell('The input was rewritten in clean form. Undo brings back your text.');
  catchUp();
}

export function undo(): void {
  if (useWorkspace.getState().readOnly) return;
  withdrawNews();
  keepUnreadTyping();
  if (dayState(shownDay()).resumeIncoming) dropIncoming();
  else stepBack(shownDay());
  showDay(shownDay());
}

export function redo(): void {
  if (useWorkspace.getState().readOnly) return;
  withdrawNews();
  stepForward(shownDay());
  showDay(shownDay());
}
