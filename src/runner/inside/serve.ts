import { expose } from 'comlink';
import type { Runtime } from '../protocol.ts';

/** The first message brings the port to the page. */
export function serve(runtime: Omit<Runtime, 'ping'>): void {
  addEventListener('message', ({ ports }) => expose({ ...runtime, ping() {} }, ports[0]), {
    once: true,
  });
}
