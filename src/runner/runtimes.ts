// What each language needs in the sandbox. Nothing is loaded until a program in it is run.
import lockUrl from 'pyodide/pyodide-lock.json?url';
import glueUrl from 'pyodide/pyodide.asm.mjs?url';
import wasmUrl from 'pyodide/pyodide.asm.wasm?url';
// oxlint-disable-next-line import/default -- The linter looks at the module, not at its address.
import loaderUrl from 'pyodide/pyodide.mjs?url';
import libraryUrl from 'pyodide/python_stdlib.zip?url';
import type { RuntimeFiles } from './protocol.ts';
import { RUNTIME_CACHE } from './runtimeCache.ts';

export type RuntimeName = 'Python' | 'JavaScript';

interface RuntimeSource {
  script: () => Promise<{ default: string }>;
  urls: Record<string, string>;
}

export const RUNTIMES: Record<RuntimeName, RuntimeSource> = {
  Python: {
    script: () => import('./inside/python/runtime.ts?sandboxed'),
    urls: {
      'pyodide.mjs': loaderUrl,
      'pyodide.asm.mjs': glueUrl,
      'pyodide.asm.wasm': wasmUrl,
      'python_stdlib.zip': libraryUrl,
      'pyodide-lock.json': lockUrl,
    },
  },
  JavaScript: { script: () => import('./inside/javascript/runtime.ts?sandboxed'), urls: {} },
};

/** About the size of Python's files. A compressed reply does not tell its true length. */
const DOWNLOAD_BYTES = 13_500_000;

export async function fetchRuntime(
  urls: Record<string, string>,
  signal: AbortSignal,
  report: (fraction: number) => void,
): Promise<RuntimeFiles> {
  let received = 0;
  const fetchFile = async ([name, url]: [string, string]): Promise<[string, ArrayBuffer]> => {
    const { ok, status, body } = await fetch(url, { signal });
    if (!ok || !body) throw new Error(`This site answered ${status} for ${name}.`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, stream) {
        received += bytes.length;
        report(Math.min(1, received / DOWNLOAD_BYTES));
        stream.enqueue(bytes);
      },
    });
    const bytes = await new Response(body.pipeThrough(counter)).arrayBuffer();
    // A service worker keeps what passes through it, but on a first visit it is not yet in control.
    if (navigator.serviceWorker?.controller === null) await keep(url, bytes);
    return [name, bytes];
  };
  return Object.fromEntries(await Promise.all(Object.entries(urls).map(fetchFile)));
}

/** Storage may be full or forbidden. The program can run all the same. */
function keep(url: string, bytes: ArrayBuffer): Promise<void> {
  return caches
    .open(RUNTIME_CACHE)
    .then((cache) => cache.put(url, new Response(bytes)))
    .catch(() => {});
}
