// Python in the sandbox. harness.py runs the program; this file starts Pyodide and keeps the time.
import type { loadPyodide, PyodideAPI } from 'pyodide';
import { folderOf, fileNameOf } from '../../program.ts';
import type { RunReport, RunRequest, RuntimeFiles } from '../../protocol.ts';
import { scriptUrl } from '../../scriptUrl.ts';
import { Disk, ENVIRONMENT, EXAMPLE_PATH, HOME, INPUT_PATH } from '../Disk.ts';
import { Printout } from '../Printout.ts';
import { serve } from '../serve.ts';
import files from './files.py?raw';
import harness from './harness.py?raw';
import imports from './imports.py?raw';
import recursion from './recursion.py?raw';
import standins from './standins.py?raw';

interface Harness {
  clear(): void;
  /** Gives JSON. */
  run(
    main: string,
    root: string,
    argumentsAsJson: string,
    isShallow: boolean,
    skipsAssertions: boolean,
  ): string;
}

const MOST_MEMORY = 2 ** 30;
const WASM_PAGE = 2 ** 16;
const SIGINT = 2;
/** Python asks so often whether to stop that reading the clock each time would slow it. */
const ASKS_PER_LOOK = 16;
/** A program can catch the interruption, so it comes again. */
const REPEAT_MILLISECONDS = 100;

let python: PyodideAPI;
let harnessModule: Harness;
let disk: Disk;
let printouts = { output: new Printout(), errors: new Printout() };
let deadline = Infinity;

async function start(runtimeFiles: RuntimeFiles): Promise<void> {
  // The sandbox can fetch nothing, so Pyodide finds its files among those posted in.
  globalThis.fetch = (url) => {
    const bytes = runtimeFiles[fileNameOf(new Request(url).url)];
    return Promise.resolve(
      new Response(bytes, { headers: { 'Content-Type': 'application/wasm' } }),
    );
  };
  // Pyodide would only warn of this, and never finish starting.
  if (!WebAssembly.validate(runtimeFiles['pyodide.asm.wasm'])) {
    throw new Error('This browser is too old to run Python.');
  }
  capMemory();
  const loader = await importBytes<{ loadPyodide: typeof loadPyodide }>(
    runtimeFiles['pyodide.mjs'],
  );
  const glue = await importBytes<{ default: never }>(runtimeFiles['pyodide.asm.mjs']);
  python = await loader.loadPyodide({
    indexURL: 'https://python.invalid/',
    createPyodideModule: glue.default,
    env: ENVIRONMENT,
  });
  python.setStdout(writerTo('output'));
  python.setStderr(writerTo('errors'));
  python.setInterruptBuffer(alarm());
  python.registerJsModule('_page', {
    HOME,
    INPUT_PATH,
    locate: (path: string) => disk.locate(path),
    seems_to_exist: (path: string) => disk.seemsToExist(path),
    stop_clock: () => (deadline = Infinity),
  });
  for (const [name, source] of Object.entries({ files, harness, imports, recursion, standins })) {
    write(`/lib/sandbox/_sandbox/${name}.py`, source);
  }
  python.runPython('import sys; sys.path.append("/lib/sandbox")');
  harnessModule = python.pyimport('_sandbox.harness');
}

function importBytes<Module>(bytes: ArrayBuffer): Promise<Module> {
  return import(/* @vite-ignore */ scriptUrl(new TextDecoder().decode(bytes)));
}

/** Endless allocation then ends in a MemoryError, long before the device runs out. */
function capMemory(): void {
  // oxlint-disable-next-line typescript/unbound-method -- It is called with `this` below.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY)
      throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

function writerTo(stream: keyof typeof printouts): { write(bytes: Uint8Array): number } {
  const decoder = new TextDecoder();
  return {
    write(bytes) {
      printouts[stream].write(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

/** Python polls this for a signal. A getter needs no shared memory, which a static host cannot allow. */
function alarm(): Uint8Array {
  let asks = 0;
  const signals = {
    get 0(): number {
      if (++asks % ASKS_PER_LOOK !== 0 || performance.now() < deadline) return 0;
      deadline = performance.now() + REPEAT_MILLISECONDS;
      return SIGINT;
    },
    set 0(_cleared: number) {},
  };
  return signals as unknown as Uint8Array;
}

function write(path: string, text: string): void {
  python.FS.mkdirTree(folderOf(path));
  python.FS.writeFile(path, text);
}

function runHarness({ isShallow, skipsAssertions }: RunRequest): Partial<RunReport> {
  try {
    return JSON.parse(
      harnessModule.run(
        disk.main,
        disk.root,
        JSON.stringify(disk.arguments),
        isShallow,
        skipsAssertions,
      ),
    );
  } catch (error) {
    printouts.errors.write(String(error));
    return { isFatal: true, isTooDeep: /call stack|recursion/i.test(String(error)) };
  }
}

serve({
  start,
  load(setup) {
    disk = new Disk(setup);
    harnessModule.clear();
    for (const [path, { text }] of disk.files) write(path, text);
    write(EXAMPLE_PATH, setup.example);
  },
  async run(request) {
    printouts = { output: new Printout(), errors: new Printout() };
    disk.beginRun(request);
    write(INPUT_PATH, request.input);
    const began = performance.now();
    deadline = began + request.seconds * 1000;
    const told = runHarness(request);
    return {
      ending: 'crashed',
      ...told,
      output: String(printouts.output),
      errors: String(printouts.errors),
      seconds: (performance.now() - began) / 1000,
      readInput: disk.readInput || told.readInput === true,
      readExample: disk.readExample,
    };
  },
});
