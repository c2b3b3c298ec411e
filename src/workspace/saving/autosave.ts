import { DAYS, type Day } from '../../core/samples.ts';
import { isFromLink } from '../links.ts';
import { tellFailure } from '../messages.ts';
import { dayModel } from '../models.ts';
import {
  dayState,
  isUntouchedSample,
  LONG_TEXT,
  useWorkspace,
  type PuzzleDocument,
} from '../workspace.ts';
import { forgetBookmarks, isRestored, writeBookmark, writeShownDay } from './bookmarks.ts';
import { forgetSavedInputs, keyOf, saveInput } from './savedInputs.ts';

const PAUSE_MILLISECONDS = 250;

const unsavedInputs = new Map<string, [Day, PuzzleDocument]>();
const savedKeys = new WeakMap<PuzzleDocument, string>();
/** Days whose bookmark is behind, and whether the user changed the input and not just the view. */
const staleBookmarks = new Map<Day, boolean>();
const forgetting = new BroadcastChannel('beams-and-bricks/forget');
let saving = false;
let timer: number | undefined;
let failureReported = false;

export function reportStorageFailure(error: unknown): void {
  if (failureReported) return;
  failureReported = true;
  const cause =
    error instanceof DOMException && error.name === 'QuotaExceededError'
      ? 'full'
      : 'blocked or damaged';
  tellFailure(
    `The browser’s storage is ${cause}, so your work may not come back after a reload. Everything else works.`,
  );
}

export function startAutosave(): void {
  saving = true;
  useWorkspace.subscribe(({ day: shown, days }, before) => {
    if (shown !== before.day) noteChange(shown, false);
    for (const day of DAYS) {
      const { document, undo, redo } = days[day];
      if (!document || document === before.days[day].document || isFromLink(document)) continue;
      const untouchedSample = isUntouchedSample(document.provenance);
      if (!untouchedSample || document.text.length > LONG_TEXT)
        unsavedInputs.set(keyOf(document), [day, document]);
      // Neither the sample that a day opens on nor restored work is the user's doing.
      noteChange(day, !isRestored(document) && (!untouchedSample || undo.length + redo.length > 0));
    }
  });
  for (const day of DAYS) dayModel(day).view.subscribe(() => noteChange(day, false));
  addEventListener('pagehide', save);
  addEventListener('visibilitychange', save);
  forgetting.addEventListener('message', startAfresh);
}

function noteChange(day: Day, inputChanged: boolean): void {
  staleBookmarks.set(day, inputChanged || (staleBookmarks.get(day) ?? false));
  clearTimeout(timer);
  // A long text reaches storage only while the page lives, so it cannot wait for the page to close.
  const urgent = inputChanged && (dayState(day).document?.text.length ?? 0) > LONG_TEXT;
  if (urgent) setTimeout(save);
  else timer = window.setTimeout(save, PAUSE_MILLISECONDS);
}

function save(): void {
  if (!saving) return;
  for (const [day, document] of unsavedInputs.values()) {
    saveInput(day, document).then((key) => {
      savedKeys.set(document, key);
      noteChange(day, false);
    }, reportStorageFailure);
  }
  unsavedInputs.clear();
  try {
    for (const [day, inputChanged] of staleBookmarks) saveBookmark(day, inputChanged);
  } catch (error) {
    reportStorageFailure(error);
  }
}

function saveBookmark(day: Day, inputChanged: boolean): void {
  const { document } = dayState(day);
  if (!document || isFromLink(document)) return;
  const { text, provenance } = document;
  const savedKey = savedKeys.get(document);
  if (text.length <= LONG_TEXT) writeBookmark(day, provenance, { text }, inputChanged);
  else if (savedKey) writeBookmark(day, provenance, { savedKey }, inputChanged);
  else return;
  if (day === useWorkspace.getState().day) writeShownDay(day);
  staleBookmarks.delete(day);
}

/** Deletes all that the app has stored, and starts afresh in every tab. */
export async function forgetEverything(): Promise<void> {
  saving = false;
  try {
    // Bookmarks hold inputs too, so they go even if the database fails.
    forgetBookmarks();
    await forgetSavedInputs();
  } catch (error) {
    saving = true;
    throw error;
  }
  forgetting.postMessage(null);
  startAfresh();
}

function startAfresh(): void {
  saving = false;
  forgetBookmarks();
  history.replaceState(null, '', location.pathname);
  location.reload();
}
