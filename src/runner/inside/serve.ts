import { expose } from 'comlink';
import type { Runtime } from '../protocol.ts';

/** The first message brings the port to the page. */
export function serve(runtime: Runtime): void {
  addEventListener('message', ({ ports }) => expose(runtime, ports[0]), { once: true });
}
