import { take } from '../history.ts';
import { textOfRevision } from '../revision.ts';
import { showDay } from '../opening.ts';
import { preferencesOf } from '../views.ts';
import { dayState, shownDay, updateDay, type HistoryStep, type Version } from '../workspace.ts';
import { noteInputChanged } from './autosave.ts';
import type { SavedInput } from './formats.ts';
import { deleteEntry } from './savedInputs.ts';
import { loadText } from './texts.ts';

/** Deletes a saved input, also from this tab's history. If it is open, the input before it comes back. */
export async function deleteSavedInput(entry: SavedInput): Promise<void> {
  const { day, provenance, changes } = entry;
  // An entry whose text is lost must still be deletable.
  const original = await loadText(day, entry.original).catch(() => undefined);
  const text = original && textOfRevision({ original, changes });
  const isDeleted = (version?: Version): boolean =>
    version !== undefined &&
    (provenance.edited
      ? version.provenance.edited && version.provenance.id === provenance.id
      : !version.provenance.edited && version.revision.original.text === text);
  const stays = (step: HistoryStep): boolean => !isDeleted(step.document) && !isDeleted(step.draft);

  const { document, keptDraft, undo, redo } = dayState(day);
  const history = { undo: undo.filter(stays), redo: redo.filter(stays) };
  if (text !== undefined && [document?.text, keptDraft?.text].includes(text)) {
    const earlier = history.undo.pop() ?? { view: preferencesOf(day) };
    take(day, earlier, history);
    showDay(shownDay());
  } else updateDay(day, history);
  noteInputChanged(day);
  await deleteEntry(entry);
}
