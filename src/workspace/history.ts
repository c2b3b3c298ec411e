import type { Day } from '../core/samples.ts';
import { dayModel } from './models.ts';
import { applyPatch, invertPatch, NO_PATCH } from './patch.ts';
import { restoreView, viewOf } from './views.ts';
import { dayState, updateDay, type DayState, type Step } from './workspace.ts';

/** Applies a step. `file` says where its inverse goes; a day's first input has none. */
function take(day: Day, step: Step, file: (inverse: Step[]) => Partial<DayState>): void {
  const { document, draft } = dayState(day);
  const inverse = document && {
    patch: invertPatch(document.text, step.patch),
    provenance: document.provenance,
    view: step.view && viewOf(day),
    draft,
  };
  updateDay(day, {
    document: { text: applyPatch(document?.text ?? '', step.patch), provenance: step.provenance },
    draft: step.draft,
    ...file(inverse ? [inverse] : []),
  });
  if (step.view) {
    restoreView(day, step.view);
    dayModel(day).onOpened?.();
  } else dayModel(day).onEdited?.();
}

export function record(day: Day, step: Step): void {
  take(day, step, (inverse) => ({ undo: [...dayState(day).undo, ...inverse], redo: [] }));
}

export function stepBack(day: Day): void {
  const { document, draft, undo, redo } = dayState(day);
  // A draft is the latest change of all, so it is the first to go.
  // A refused link is the document as well as the draft, and then both go.
  const dropDraft =
    draft && document && draft.text !== document.text
      ? { patch: NO_PATCH, provenance: document.provenance }
      : undefined;
  const step = dropDraft ?? undo.at(-1);
  const left = dropDraft ? undo : undo.slice(0, -1);
  if (step) take(day, step, (inverse) => ({ undo: left, redo: [...redo, ...inverse] }));
}

export function stepForward(day: Day): void {
  const { undo, redo } = dayState(day);
  const step = redo.at(-1);
  if (step)
    take(day, step, (inverse) => ({ undo: [...undo, ...inverse], redo: redo.slice(0, -1) }));
}
