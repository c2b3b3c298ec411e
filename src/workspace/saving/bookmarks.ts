import * as v from 'valibot';
import type { Day } from '../../core/samples.ts';
import { restoreView, toJson, viewOf } from '../views.ts';
import {
  dayState,
  updateDay,
  type Provenance,
  type PuzzleDocument,
  type Step,
} from '../workspace.ts';
import { bookmarkSchema, FORMAT_VERSION, type Bookmark } from './formats.ts';
import { loadSavedText } from './savedInputs.ts';

// Where the user left off. Each tab keeps its own copy for reloads; a new tab starts from the
// shared one. Web Storage is synchronous, so it can still be written while the page closes.

const PREFIX = 'beams-and-bricks/';
const SHOWN_DAY = 'shown-day';
/** Characters of undo history that a bookmark may hold. */
const HISTORY_BUDGET = 300_000;

const restored = new WeakSet<PuzzleDocument>();

function nameOf(item: Day | typeof SHOWN_DAY): string {
  return `${PREFIX}v${FORMAT_VERSION}/${item}`;
}

function read(item: Day | typeof SHOWN_DAY): string | null {
  return sessionStorage.getItem(nameOf(item)) ?? localStorage.getItem(nameOf(item));
}

export function readShownDay(): Day {
  return read(SHOWN_DAY) === '22' ? 22 : 16;
}

export function writeShownDay(day: Day): void {
  for (const storage of [sessionStorage, localStorage])
    storage.setItem(nameOf(SHOWN_DAY), String(day));
}

/** Brings back a day's document, view and history, if it has a bookmark and nothing newer. */
export async function restoreBookmark(day: Day): Promise<void> {
  const stored = read(day);
  if (stored === null) return;
  const { provenance, input, view, undo } = v.parse(bookmarkSchema, JSON.parse(stored));
  const text = 'text' in input ? input.text : await loadSavedText(input.savedKey);
  if (dayState(day).document) return;
  restoreView(day, view);
  const document = { text, provenance };
  restored.add(document);
  updateDay(day, { document, undo });
}

export function isRestored(document: PuzzleDocument): boolean {
  return restored.has(document);
}

/** Without `claim`, the shared bookmark is left alone once another tab has changed it. */
export function writeBookmark(
  day: Day,
  provenance: Provenance,
  input: Bookmark['input'],
  claim: boolean,
): void {
  const view = viewOf(day);
  const undo = latestSteps(dayState(day).undo);
  const bookmark = toJson({ version: FORMAT_VERSION, provenance, input, view, undo });
  sessionStorage.setItem(nameOf(day), bookmark);
  const sameInput =
    localStorage.getItem(nameOf(day))?.includes(`"input":${JSON.stringify(input)}`) ?? true;
  if (claim || sameInput) localStorage.setItem(nameOf(day), bookmark);
}

function latestSteps(history: Step[]): Step[] {
  const stepOverhead = 200;
  let size = 0;
  const lastDropped = history.findLastIndex(({ patch, provenance }) => {
    size += stepOverhead + patch.text.length + 8 * provenance.removedBricks.length;
    return size > HISTORY_BUDGET;
  });
  return history.slice(lastDropped + 1).map((step) => ({ ...step, draft: undefined }));
}

export function forgetBookmarks(): void {
  for (const storage of [sessionStorage, localStorage]) {
    for (const name of Object.keys(storage)) if (name.startsWith(PREFIX)) storage.removeItem(name);
  }
}
