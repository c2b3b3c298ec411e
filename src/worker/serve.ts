import { expose, transfer } from 'comlink';
import { leavesOf, packAll, unpackAll } from './parcel.ts';

type Method = (...inputs: never[]) => unknown;

/** The worker's side of a `JobRunner`. Typed arrays in a reply are moved to the page, not copied. */
export function serve(api: Record<string, Method>): void {
  const methods = Object.entries(api).map(([name, method]) => [
    name,
    async (...inputs: never[]) => moved(await packAll(await method(...(await unpackAll(inputs))))),
  ]);
  expose(Object.fromEntries(methods));
  holdLifeLock().catch((error: unknown) =>
    console.warn('Without a Web Lock, the page cannot tell if this worker is killed.', error),
  );
}

/** A killed worker fires no event, but the browser frees its locks, and the page waits for that. */
async function holdLifeLock(): Promise<void> {
  const lifeLock = crypto.randomUUID();
  await navigator.locks.request(lifeLock, () => new Promise(() => postMessage({ lifeLock })));
}

function moved<Reply>(reply: Reply): Reply {
  const buffers = leavesOf(reply).flatMap((leaf) =>
    ArrayBuffer.isView(leaf) ? [leaf.buffer] : [],
  );
  return buffers.length > 0 ? transfer(reply, [...new Set(buffers)]) : reply;
}
