import { expose } from 'comlink';

/** Stands in for a worker that serves `api`, on this thread but across a real channel. */
export function fakeWorker(api) {
  const { port1, port2 } = new MessageChannel();
  expose(api, port2);
  return Object.assign(port1, { terminate: () => port1.close() });
}

/** A promise that stays pending until `open` is called. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { opened, open };
}
