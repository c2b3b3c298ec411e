import { shallow } from 'zustand/shallow';
import { DAYS, type Day } from '../../core/days.ts';
import { dayModel } from '../models.ts';
import { LONG_TEXT } from '../revision.ts';
import { dayState, isUntouchedSample, useWorkspace, type KeptDocument } from '../workspace.ts';
import { originalsOf } from './bookmarkFormat.ts';
import { readShownDay, restoreBookmark, resumptionOf, writeBookmark } from './bookmarks.ts';
import { followForgetting, maySave } from './forgetting.ts';
import { migrateSavedInputs } from './format1.ts';
import { saveInput } from './savedInputs.ts';
import { reportStorageFailure, withStorage } from './storage.ts';
import { referenceTo, storeText } from './texts.ts';
import { leaveUnreadText, unreadTexts, withdrawUnreadText } from './unread.ts';

/** A changed input is saved after the frame that shows it, a changed view once it has come to rest. */
const INPUT_DELAY_MILLISECONDS = 50;
const VIEW_DELAY_MILLISECONDS = 250;

/** Days whose bookmark is behind. */
const staleBookmarks = new Map<Day, { inputChanged: boolean }>();
/** Each input and its latest edit, until the database gets to them. */
const unlisted = new Map<string, [Day, KeptDocument]>();
let databaseWork: Promise<unknown> = Promise.resolve();
let inputTimer: number | undefined;
let viewTimer: number | undefined;

/** Says whether there was any saved work. */
export async function restoreAndAutosave(): Promise<boolean> {
  followForgetting();
  const savedDay = withStorage(readShownDay);
  if (savedDay) useWorkspace.setState({ day: savedDay });
  addEventListener('pagehide', saveAtOnce);
  addEventListener('visibilitychange', saveAtOnce);
  useWorkspace.subscribe(({ day }) => day, noteView);
  useWorkspace.subscribe(unreadTexts, saveSoon, { equalityFn: shallow });
  await Promise.all(
    DAYS.map(async (day) => {
      await restoreBookmark(day).catch(reportStorageFailure);
      watch(day);
    }),
  );
  inTurn(migrateSavedInputs);
  return savedDay !== undefined;
}

function watch(day: Day): void {
  useWorkspace.subscribe(
    ({ days }) => [days[day].document, days[day].keptDraft?.revision],
    () => {
      const { document, keptDraft, undo, redo } = dayState(day);
      const isFirstSample =
        document && isUntouchedSample(document.provenance) && undo.length + redo.length === 0;
      noteInput(day, { inputChanged: !isFirstSample || keptDraft !== undefined });
    },
    { equalityFn: shallow },
  );
  dayModel(day).view.subscribe(() => noteView(day));
  // The page may have closed before the database had the restored input.
  if (dayState(day).document) noteInput(day, { inputChanged: false });
}

/** For a change to a day's history alone, which is not noticed otherwise. */
export function noteInputChanged(day: Day): void {
  noteInput(day, { inputChanged: true });
}

function noteInput(day: Day, { inputChanged }: { inputChanged: boolean }): void {
  if (dayState(day).showsLink) return;
  for (const document of listable(day)) {
    const { id, edited } = document.provenance;
    unlisted.set(`${id}/${edited}`, [day, document]);
  }
  if (inputChanged || !staleBookmarks.has(day)) staleBookmarks.set(day, { inputChanged });
  saveSoon();
}

function saveSoon(): void {
  addEventListener('beforeunload', askToStay);
  inputTimer ??= window.setTimeout(save, INPUT_DELAY_MILLISECONDS);
}

function listable(day: Day): KeptDocument[] {
  const { document, keptDraft } = dayState(day);
  // A long refused text has to be in the database for its bookmark, and a listed one can be deleted.
  const isLongRefusal =
    keptDraft && !keptDraft.provenance.edited && keptDraft.text.length > LONG_TEXT;
  if (isLongRefusal) return [keptDraft];
  if (!document || keptDraft || document.text === '') return [];
  return document.provenance.visiting || isUntouchedSample(document.provenance) ? [] : [document];
}

function noteView(day: Day): void {
  if (!staleBookmarks.has(day)) staleBookmarks.set(day, { inputChanged: false });
  clearTimeout(viewTimer);
  viewTimer = window.setTimeout(save, VIEW_DELAY_MILLISECONDS);
}

function save(): void {
  clearTimeout(inputTimer);
  inputTimer = undefined;
  if (!withStorage(maySave)) return;
  if (unreadTexts().length === 0) withdrawUnreadText();
  for (const day of withStorage(writeBookmarks) ?? []) inTurn(() => storeOriginals(day));
  if (unlisted.size > 0) inTurn(listInputs);
}

/** For a page that may be closing. Says whether a text would be lost, as Web Storage cannot hold it. */
function saveAtOnce(): boolean {
  save();
  const wouldLose = withStorage(() => {
    if (!maySave()) return false;
    // These bookmarks stay stale, so that they shrink again if the page lives on.
    const written = [...staleBookmarks].map(([day, change]) =>
      writeBookmark(day, { ...change, isClosing: true }),
    );
    return !leaveUnreadText() || written.includes(false);
  });
  return wouldLose === true;
}

function askToStay(event: BeforeUnloadEvent): void {
  if (saveAtOnce()) event.preventDefault();
}

/** Gives the days that have to wait for the database. */
function writeBookmarks(): Day[] {
  for (const [day, change] of staleBookmarks) {
    const { document, keptDraft, showsLink } = dayState(day);
    const hasOwnWork = (document ?? keptDraft) !== undefined && !showsLink;
    if (hasOwnWork && !writeBookmark(day, change)) continue;
    staleBookmarks.delete(day);
  }
  // Firefox keeps no page with this listener in its back/forward cache.
  if (staleBookmarks.size + unreadTexts().length === 0)
    removeEventListener('beforeunload', askToStay);
  return [...staleBookmarks.keys()];
}

async function storeOriginals(day: Day): Promise<void> {
  const { present, own } = resumptionOf(day);
  for (const original of originalsOf(present, own))
    if (!referenceTo(original)) await storeText(original);
  if (maySave()) writeBookmarks();
}

async function listInputs(): Promise<void> {
  for (const [name, [day, document]] of unlisted) {
    unlisted.delete(name);
    await saveInput(day, document, () => noteView(day));
  }
}

function inTurn(task: () => Promise<void>): void {
  databaseWork = databaseWork.then(task).catch(reportStorageFailure);
}
