import { proxy, wrap, type Remote } from 'comlink';
import { isHuge, leavesOf, packAll, unpackAll } from './parcel.ts';

/**
 * The methods of a worker that calls `serve`. They take and give plain values: huge texts travel as
 * parcels, and a function among the arguments can be called back.
 */
export function apiOf<Api>(worker: Worker): Remote<Api> {
  const remote = wrap<Record<string, (...inputs: unknown[]) => unknown>>(worker);
  const call = async (method: string, ...inputs: unknown[]): Promise<unknown> => {
    const sent = inputs.map((input) => (typeof input === 'function' ? proxy(input) : input));
    // Unless there is packing to wait for, the worker starts before the page renders.
    const packed = leavesOf(sent).some(isHuge) ? await packAll(sent) : sent;
    return unpackAll(await remote[method](...packed));
  };
  return new Proxy({}, { get: (_, method: string) => call.bind(null, method) }) as Remote<Api>;
}

export function watchForDeath(worker: Worker, died: () => void): void {
  worker.addEventListener('error', died);
  worker.addEventListener('message', ({ data }: MessageEvent<{ lifeLock?: string }>) => {
    if (data.lifeLock) void navigator.locks.request(data.lifeLock, died);
  });
}
