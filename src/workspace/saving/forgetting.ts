import { clear } from 'idb-keyval';
import { newId } from '../opening.ts';
import { clearWebStorage, database, PREFIX, webStorages, withStorage } from './storage.ts';

// Forgetting leaves a new mark in the shared storage. A tab that holds another mark was open,
// asleep or on another page at the time, and what it still has must go.

const MARK = `${PREFIX}forgotten`;

let isLeaving = false;

function missedForgetting(): boolean {
  const mark = localStorage.getItem(MARK);
  return mark !== null && mark !== sessionStorage.getItem(MARK);
}

/** Whether this page may still write. It throws if the storage is blocked. */
export function maySave(): boolean {
  return !isLeaving && !missedForgetting();
}

function forgetInThisTab(): void {
  clearWebStorage(sessionStorage);
  sessionStorage.setItem(MARK, localStorage.getItem(MARK) ?? '');
}

function startAfresh(): void {
  isLeaving = true;
  forgetInThisTab();
  history.replaceState(null, '', location.pathname);
  location.reload();
}

/** Call before anything is read. */
export function followForgetting(): void {
  if (withStorage(missedForgetting)) withStorage(forgetInThisTab);
  const check = (): void => {
    if (withStorage(missedForgetting)) startAfresh();
  };
  addEventListener('storage', check);
  addEventListener('pageshow', check);
}

/** Deletes all that the app has stored, and starts afresh in every tab. */
export async function forgetEverything(): Promise<void> {
  isLeaving = true;
  try {
    // Bookmarks hold inputs too, so they go even if the database fails.
    webStorages().forEach(clearWebStorage);
    await clear(database);
  } catch (error) {
    isLeaving = false;
    throw error;
  }
  clearWebStorage(localStorage);
  localStorage.setItem(MARK, newId());
  startAfresh();
}
