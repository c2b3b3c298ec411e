import type { Day } from '../core/days.ts';
import { leaveLinkedInput } from './followedLink.ts';
import { dayModel } from './models.ts';
import { sizeOfChanges, textOfRevision, type Original } from './revision.ts';
import { preferencesOf, restoreView, viewOf } from './views.ts';
import {
  dayState,
  updateDay,
  type DayState,
  type Draft,
  type KeptDocument,
  type HistoryStep,
  type Version,
} from './workspace.ts';

const MOST_STEPS = 1000;
/** Characters that a day's undo steps may keep in memory. The latest step is kept at any size. */
const MOST_CHARACTERS = 2 ** 25;

/** What a day is to hold next. Another input gets `view`, or without one the preferences. */
export interface Contents {
  document?: KeptDocument;
  draft?: KeptDocument & Draft;
  view?: object;
  showsLink?: boolean;
}

export function documentOf(
  { revision, provenance }: Version,
  text = textOfRevision(revision),
): KeptDocument {
  return { text, revision, provenance };
}

/** Changes a day undoably. With `merge`, it goes back together with the change before it. */
export function record(day: Day, contents: Contents, { merge = false } = {}): void {
  const { document, keptDraft, undo } = dayState(day);
  // Clearing the box is only the start of putting something else there.
  const isWorthReturningTo = keptDraft ? keptDraft.text.trim() !== '' : document !== undefined;
  const steps = isWorthReturningTo && !merge ? capped([...undo, presentStep(day)]) : undo;
  moveTo(day, contents, { undo: steps, redo: [] });
}

export function stepBack(day: Day): void {
  const { undo, redo } = dayState(day);
  const step = undo.at(-1);
  if (step) take(day, step, { undo: undo.slice(0, -1), redo: [...redo, presentStep(day)] });
}

export function stepForward(day: Day): void {
  const { undo, redo } = dayState(day);
  const step = redo.at(-1);
  if (step) take(day, step, { undo: [...undo, presentStep(day)], redo: redo.slice(0, -1) });
}

/** Takes back the draft and the steps that made it, for good. */
export function withdrawDraft(day: Day): void {
  const { keptDraft, undo } = dayState(day);
  const before = undo.findLastIndex(
    ({ draft }) => !draft || draft.provenance.id !== keptDraft?.provenance.id,
  );
  const step = undo[before] ?? { ...presentStep(day), draft: undefined };
  take(day, step, { undo: undo.slice(0, Math.max(before, 0)), redo: [] });
}

/** Makes a draft that turns out to be valid the document, in the same place in the history. */
export function promoteDraft(day: Day): void {
  const { undo, redo } = dayState(day);
  take(day, { document: presentStep(day).draft, view: preferencesOf(day) }, { undo, redo });
}

export function presentStep(day: Day): HistoryStep {
  const { document, keptDraft } = dayState(day);
  const withoutText = (kept?: KeptDocument): Version | undefined =>
    kept && { revision: kept.revision, provenance: kept.provenance };
  return { document: withoutText(document), draft: withoutText(keptDraft), view: viewOf(day) };
}

/** Puts a day into a step's state, with the given history. */
export function take(day: Day, step: HistoryStep, history: Pick<DayState, 'undo' | 'redo'>): void {
  const present = dayState(day).document;
  const stays =
    present?.revision === step.document?.revision &&
    present?.provenance.id === step.document?.provenance.id;
  const document = stays ? present : step.document && documentOf(step.document);
  moveTo(day, { document, draft: step.draft && documentOf(step.draft), view: step.view }, history);
}

function moveTo(
  day: Day,
  { document, draft, view, showsLink }: Contents,
  history: Pick<DayState, 'undo' | 'redo'>,
): void {
  const { document: before, own } = dayState(day);
  const left =
    before && !before.provenance.visiting ? { document: before, view: viewOf(day) } : own;
  if (!showsLink) leaveLinkedInput(day);
  updateDay(day, {
    ...history,
    document,
    draft,
    keptDraft: draft,
    resumeIncoming: undefined,
    showsLink,
    own: document?.provenance.visiting ? left : undefined,
  });
  if (document?.provenance.id !== before?.provenance.id) {
    restoreView(day, view ?? preferencesOf(day));
    dayModel(day).onOpened?.();
  } else if (document !== before) dayModel(day).onEdited?.();
}

function capped(steps: HistoryStep[]): HistoryStep[] {
  const newest = steps.at(-1);
  const counted = new Set<Original | undefined>([newest?.document?.revision.original]);
  let characters = 0;
  const lastDropped = steps.findLastIndex(({ document, draft }) => {
    for (const version of [document, draft]) {
      if (!version) continue;
      const { revision, provenance } = version;
      if (!counted.has(revision.original)) characters += revision.original.text.length;
      counted.add(revision.original);
      characters += sizeOfChanges(revision) + provenance.removedItems.length;
    }
    return characters > MOST_CHARACTERS;
  });
  return steps.slice(Math.min(lastDropped + 1, steps.length - 1)).slice(-MOST_STEPS);
}
