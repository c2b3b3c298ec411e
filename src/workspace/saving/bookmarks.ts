import { DAYS, type Day } from '../../core/days.ts';
import { documentOf, presentStep, take } from '../history.ts';
import { tellFailure } from '../messages.ts';
import { newId } from '../opening.ts';
import { dayState, shownDay, updateDay } from '../workspace.ts';
import { fromBookmark, toBookmark, type Resumption } from './bookmarkFormat.ts';
import { readFormat1Bookmark } from './format1.ts';
import { FORMAT_VERSION } from './formats.ts';
import { savedEdits } from './savedInputs.ts';
import { PREFIX, reportStorageFailure, webStorages } from './storage.ts';

// Where the user left off. Web Storage is synchronous, so it can still be written while the page closes.

const SHOWN_DAY = 'shown-day';
type Item = Day | typeof SHOWN_DAY;

const stamps = new Map<Day, string>();
/** Bookmarks of format 1, which have no stamp to be known by. */
const restoredFrom = new Map<Day, string>();

function nameOf(item: Item, version = FORMAT_VERSION): string {
  return `${PREFIX}v${version}/${item}`;
}

/** The stored copies, best first. Writing removes one of format 1, so any that is left is newer. */
function copiesOf(item: Item): { storage: Storage; version: number; value: string }[] {
  return webStorages().flatMap((storage) =>
    [1, FORMAT_VERSION].flatMap((version) => {
      const value = storage.getItem(nameOf(item, version));
      return value === null ? [] : [{ storage, version, value }];
    }),
  );
}

function write(storage: Storage, item: Item, value: string): void {
  storage.setItem(nameOf(item), value);
  storage.removeItem(nameOf(item, 1));
}

export function readShownDay(): Day | undefined {
  const [copy] = copiesOf(SHOWN_DAY);
  return DAYS.find((day) => String(day) === copy?.value);
}

function writeShownDay(day: Day): void {
  for (const storage of webStorages()) write(storage, SHOWN_DAY, String(day));
}

/** Brings back a day's input, view and history. A damaged copy is removed, and the next one tried. */
export async function restoreBookmark(day: Day): Promise<void> {
  for (const { storage, version, value } of copiesOf(day)) {
    try {
      const resumption = await (version === 1 ? readFormat1Bookmark : fromBookmark)(day, value);
      if (version === 1) restoredFrom.set(day, value);
      return resume(day, resumption);
    } catch (error) {
      // The database may work again next time.
      if (error instanceof DOMException) return reportStorageFailure(error);
      storage.removeItem(nameOf(day, version));
      tellFailure(
        `Where you left day ${day} could not be read. Look for your input under Saved work.`,
      );
    }
  }
}

function resume(day: Day, { stamp, savedEdits: keys, present, own, undo }: Resumption): void {
  const { document, keptDraft, draft, resumeIncoming } = dayState(day);
  // The user may have been quicker than the storage.
  if (document ?? keptDraft) return;
  stamps.set(day, stamp);
  if (keys && present.document) savedEdits.set(present.document.provenance.id, keys);
  if (own?.document)
    updateDay(day, { own: { document: documentOf(own.document), view: own.view } });
  take(day, present, { undo, redo: [] });
  if (resumeIncoming) updateDay(day, { draft, resumeIncoming });
}

export function resumptionOf(day: Day): Resumption {
  const { document, keptDraft, own, undo } = dayState(day);
  if (!stamps.has(day)) stamps.set(day, newId());
  const isBlank = keptDraft?.text.trim() === '';
  const present = presentStep(day);
  return {
    stamp: stamps.get(day)!,
    savedEdits: document && savedEdits.get(document.provenance.id),
    present: isBlank ? { ...present, draft: undefined } : present,
    own,
    // The latest step is the one before the box was cleared.
    undo: isBlank ? undo.slice(0, -1) : undo,
  };
}

/**
 * Says whether it could be written yet. Unless this tab has changed the input, the shared bookmark
 * is left alone once another tab has.
 */
export function writeBookmark(
  day: Day,
  { inputChanged, isClosing }: { inputChanged: boolean; isClosing?: boolean },
): boolean {
  if (inputChanged) stamps.set(day, newId());
  const resumption = resumptionOf(day);
  const bookmark = toBookmark(resumption, { isClosing });
  if (!bookmark) return false;
  const shared = localStorage.getItem(nameOf(day, 1)) ?? localStorage.getItem(nameOf(day));
  const isSharedOurs =
    shared === null ||
    shared === restoredFrom.get(day) ||
    shared.includes(`"stamp":"${resumption.stamp}"`);
  write(sessionStorage, day, bookmark);
  if (inputChanged || isSharedOurs) write(localStorage, day, bookmark);
  if (day === shownDay()) writeShownDay(day);
  return true;
}
