import { promisifyRequest, type UseStore } from 'idb-keyval';
import { tellFailure } from '../messages.ts';

// The browser's three stores. Any of them may be blocked, and then even naming it throws.

export const PREFIX = 'beams-and-bricks/';
/** Format 2 shares this store under keys of its own, since an open tab of format 1 would block an upgrade. */
const STORE = 'inputs-v1';

let connection: Promise<IDBDatabase> | undefined;
let failureReported = false;

/** The tab's own storage, for reloads, and then the shared one, from which a new tab starts. */
export function webStorages(): Storage[] {
  return [sessionStorage, localStorage];
}

export function clearWebStorage(storage: Storage): void {
  for (const name of Object.keys(storage)) if (name.startsWith(PREFIX)) storage.removeItem(name);
}

/** Like idb-keyval's own store, but it lets go when the database is to be deleted. */
export const database: UseStore = async (mode, act) => {
  connection ??= openDatabase();
  return act((await connection).transaction(STORE, mode).objectStore(STORE));
};

/** Changes whenever the database may have been emptied behind the page's back. */
export function databaseConnection(): object | undefined {
  return connection;
}

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open('beams-and-bricks');
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const opened = await promisifyRequest(request);
  opened.onversionchange = opened.onclose = () => {
    opened.close();
    connection = undefined;
  };
  return opened;
}

export function reportStorageFailure(error: unknown): void {
  if (failureReported) return;
  failureReported = true;
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  tellFailure(
    `The browser’s storage is ${isFull ? 'full' : 'blocked or damaged'}, so your work may not come back after a reload. Everything else works.`,
  );
}

/** Uses Web Storage, and tells the user if that fails. */
export function withStorage<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch (error) {
    reportStorageFailure(error);
    return undefined;
  }
}
