import type { Day } from '../core/samples.ts';
import { record, stepBack, stepForward } from './history.ts';
import { tell } from './messages.ts';
import { catchUp } from './opening.ts';
import { applyPatch, replaceAll, type Patch } from './patch.ts';
import { solveDocument } from './solving.ts';
import { dayState, getSolved, useWorkspace, type PuzzleDocument } from './workspace.ts';

export interface Edit {
  patch: Patch;
  /** The provenance's new `removedItems`, if they change. */
  removedItems?: number[];
}

/** Documents that an edit made, which are in clean form even before the worker has said so. */
const editedDocuments = new WeakSet<PuzzleDocument>();

/**
 * Patches the newest text, which may be some edits ahead of the picture that was clicked.
 * Edits in a row that give the same `gesture`, such as those of one drag, are undone together.
 */
export function editText(
  day: Day,
  make: (cleanText: string, removedItems: number[]) => Edit | null,
  _gesture?: object,
): void {
  const { document, draft } = dayState(day);
  const solved = getSolved(day);
  if (draft || document?.provenance.id !== solved.document.provenance.id) return;
  if (document !== solved.document && !editedDocuments.has(document)) return;
  const rewritten = document === solved.document ? solved.result.cleanText : undefined;
  const made = make(rewritten ?? document.text, document.provenance.removedBricks);
  if (!made) return;
  const { patch, removedItems = document.provenance.removedBricks } = made;
  record(day, {
    patch: rewritten ? replaceAll(document.text, applyPatch(rewritten, patch)) : patch,
    provenance: { ...document.provenance, removedBricks: removedItems, edited: true },
  });
  editedDocuments.add(dayState(day).document!);
  if (rewritten) tell('The input was rewritten in clean form. Undo brings back your text.');
  solveDocument();
}

export function undo(): void {
  stepBack(useWorkspace.getState().day);
  catchUp();
}

export function redo(): void {
  stepForward(useWorkspace.getState().day);
  catchUp();
}
