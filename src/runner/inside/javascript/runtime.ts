// JavaScript and TypeScript in the sandbox, run as Node, Bun or Deno would.
import { nextTask } from '../../../worker/nextTask.ts';
import type { RunReport, Setup } from '../../protocol.ts';
import { Disk } from '../Disk.ts';
import { serve } from '../serve.ts';
import { compile, type Compiled } from './compile.ts';
import { inspect } from './console.ts';
import { allowMemoryFor, stopWatchingMemory, watchMemory } from './memory.ts';
import { MissingModule, Modules } from './Modules.ts';
import { builtInModules, globalsOf } from './node.ts';
import { Exit, Process, Stopped } from './Process.ts';

const FRAMES_SHOWN = 6;

let setup: Setup;
let disk: Disk;
let process: Process | undefined;
const compiledFiles = new Map<string, Compiled>();

const realSetTimeout = setTimeout.bind(globalThis);
/** Programs add methods to these. Each run must find them, and the globals, as they were. */
const SHARED = [
  globalThis,
  ...[Array, String, Number, Set, Map, Object].flatMap((kind) => [kind, kind.prototype]),
  Math,
];
const ownKeys = SHARED.map((object) => new Set(Reflect.ownKeys(object)));

function compiled(path: string): Compiled {
  if (!compiledFiles.has(path)) compiledFiles.set(path, compile(disk.files.get(path)!.text, path));
  return compiledFiles.get(path)!;
}

async function runToEnd(current: Process): Promise<void> {
  const globals = globalsOf(current);
  Object.assign(globalThis, globals);
  const modules = new Modules(current, builtInModules(current, globals), compiled);
  let isLoading = true;
  modules
    .import(disk.main)
    .catch((error: unknown) => current.fail(error))
    .finally(() => (isLoading = false));
  try {
    // Without a timer to fire, it may still await something of the browser's, such as a stream.
    do {
      await nextTask();
      current.checkTime();
    } while (current.fireNextTimer() || isLoading);
    // The browser tells of an unhandled rejection in a later task.
    await new Promise((resolve) => realSetTimeout(resolve));
  } catch (error) {
    current.fail(error);
  }
}

function removeAdditions(): void {
  SHARED.forEach((object, index) => {
    for (const key of Reflect.ownKeys(object)) {
      if (!ownKeys[index].has(key)) Reflect.deleteProperty(object, key);
    }
  });
}

/** The innermost calls in the user's own files, each with its line of code. */
function ownFrames(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return [...stack.matchAll(/(\/home\/\S+?):(\d+):\d+/g)]
    .map(([, address, line]) => ({ file: disk.files.get(decodeURI(address)), line: Number(line) }))
    .flatMap(({ file, line }) =>
      file
        ? [
            `    at ${file.path}:${line}\n      ${file.text.split('\n')[line - 1]?.trim().slice(0, 200) ?? ''}\n`,
          ]
        : [],
    )
    .slice(0, FRAMES_SHOWN)
    .join('');
}

function conclude({ failure, errors }: Process): Pick<RunReport, 'ending' | 'missingModule'> {
  if (!failure) return { ending: 'finished' };
  const { error } = failure;
  if (error instanceof Exit) return { ending: error.status ? 'crashed' : 'finished' };
  if (error instanceof MissingModule) return { ending: 'crashed', missingModule: error.message };
  const [ending, heading] =
    error instanceof Stopped
      ? (['timed out', error.message] as const)
      : (['crashed', `${error instanceof Error ? '' : 'Error: '}${inspect(error)}`] as const);
  errors.write(`${heading}\n${ownFrames(error)}`);
  return { ending };
}

function catchLateErrors(): void {
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    process?.fail(event.reason);
  });
  addEventListener('error', (event) => {
    event.preventDefault();
    process?.fail(event.error);
  });
}

/** So that what a program defines on a prototype can be removed, and defined again by the next run. */
function keepAdditionsRemovable(): void {
  const define = Object.defineProperty;
  Object.defineProperty = (object, key, property) =>
    define(
      object,
      key,
      SHARED.includes(object as never) ? { ...property, configurable: true } : property,
    );
  Object.defineProperties = (object, properties) => {
    for (const [key, property] of Object.entries(properties))
      Object.defineProperty(object, key, property);
    return object;
  };
}

serve({
  async start() {
    catchLateErrors();
    keepAdditionsRemovable();
    watchMemory();
  },
  load(next) {
    setup = next;
    disk = new Disk(setup);
    compiledFiles.clear();
  },
  async run(request) {
    disk.beginRun(request);
    const began = performance.now();
    process = new Process(disk, request, setup.example);
    allowMemoryFor(process, request.input);
    await runToEnd(process);
    stopWatchingMemory();
    removeAdditions();
    return {
      ...conclude(process),
      output: String(process.output),
      errors: String(process.errors),
      seconds: (performance.now() - began) / 1000,
      readInput: disk.readInput,
      readExample: disk.readExample,
    };
  },
});
