import { expose, transfer } from 'comlink';

/** The worker's side of a `JobRunner`. */
export function serve(api: object): void {
  expose(api);
  // A killed worker fires no event, but the browser frees its locks, and the page waits for that.
  if (!isSecureContext) return;
  const lifeLock = crypto.randomUUID();
  navigator.locks
    .request(lifeLock, () => new Promise(() => postMessage({ lifeLock })))
    // Blocked storage also blocks locks; the jobs run all the same.
    .catch(() => {});
}

/** Marks every typed array in a reply to be moved to the page, not copied. */
export function moved<Reply extends object>(reply: Reply): Reply {
  return transfer(reply, [...new Set(buffersIn(reply))]);
}

function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === 'object' && value ? Object.values(value).flatMap(buffersIn) : [];
}
