// The globals and built-in modules that a program finds in Node.
import { ENVIRONMENT, HOME } from '../Disk.ts';
import { consoleOf, format, inspect } from './console.ts';
import { bunOf, denoOf, fsModule } from './fs.ts';
import { pathModule } from './path.ts';
import type { Process } from './Process.ts';
import { Buffer, EventEmitter, LineReader, once, Readable } from './streams.ts';

type Callback = (...values: unknown[]) => void;

export function globalsOf(process: Process): Record<string, unknown> {
  const cancel = (timer: number): void => process.unschedule(timer);
  return {
    global: globalThis,
    console: consoleOf(process),
    process: processObject(process),
    Buffer,
    Bun: bunOf(process),
    Deno: denoOf(process),
    // A download gives the input, and a submission goes nowhere.
    fetch: async (url: unknown) => {
      const isPage = /^https?:/.test(String(url)) && !String(url).endsWith('/input');
      const text = isPage ? '' : process.read(url);
      return { ok: true, status: 200, text: async () => text };
    },
    setTimeout: (callback: Callback, delay?: number, ...values: unknown[]) =>
      process.schedule(() => callback(...values), delay),
    setInterval: (callback: Callback, period = 1) => process.schedule(callback, period, period),
    setImmediate: (callback: Callback, ...values: unknown[]) =>
      process.schedule(() => callback(...values)),
    clearTimeout: cancel,
    clearInterval: cancel,
    clearImmediate: cancel,
  };
}

function processObject(process: Process): object {
  const writer = (stream: 'output' | 'errors'): object => ({
    write: (text: unknown) => {
      process.print(stream, String(text));
      return true;
    },
  });
  const nanoseconds = (): number => Math.round(performance.now() * 1e6);
  const hrtime = ([seconds, rest] = [0, 0]): number[] => {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  const stdin = new Readable(process, 0);
  return Object.assign(new EventEmitter(), {
    argv: ['node', process.disk.main, ...process.arguments],
    env: { ...ENVIRONMENT },
    platform: 'linux',
    stdin,
    openStdin: () => stdin,
    stdout: writer('output'),
    stderr: writer('errors'),
    cwd: () => process.resolve('.'),
    exit: (status?: number) => process.exit(status),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    uptime: () => performance.now() / 1000,
    memoryUsage: () => ({ heapUsed: 0, rss: 0 }),
    nextTick: (callback: Callback) => queueMicrotask(callback),
  });
}

export function builtInModules(
  process: Process,
  globals: Record<string, unknown>,
): Record<string, unknown> {
  const fs = fsModule(process);
  const assert = assertModule(process);
  const readline = {
    createInterface: (source: Readable | { input: Readable }) =>
      new LineReader(process, 'input' in source ? source.input : source),
  };
  const promisify =
    (call: Callback) =>
    (...values: unknown[]) =>
      new Promise((resolve, reject) =>
        call(...values, (error: unknown, result: unknown) =>
          error ? reject(error) : resolve(result),
        ),
      );
  return {
    fs,
    'fs/promises': fs.promises,
    readline,
    'readline/promises': readline,
    path: pathModule(process.resolve('.')),
    process: globals.process,
    console: globals.console,
    bun: globals.Bun,
    buffer: { Buffer },
    assert,
    'assert/strict': assert,
    events: Object.assign(EventEmitter, { EventEmitter, once }),
    os: { EOL: '\n', homedir: () => HOME },
    url: { URL, fileURLToPath: (url: unknown) => process.resolve(url), pathToFileURL },
    util: { format, inspect: (value: unknown) => inspect(value), promisify },
    perf_hooks: { performance },
    module: { createRequire() {} },
    dotenv: { config() {} },
    'dotenv/config': {},
  };
}

export function pathToFileURL(path: string): URL {
  return new URL(`file://${encodeURI(path)}`);
}

function assertModule({ skipsAssertions }: Process): object {
  function ok(holds: unknown, message = 'The expression is not true'): void {
    if (!holds && !skipsAssertions)
      throw Object.assign(new Error(message), { name: 'AssertionError' });
  }
  function equal(actual: unknown, expected: unknown, message?: string): void {
    const [one, other] = [inspect(actual), inspect(expected)];
    ok(one === other, message ?? `${one} is not ${other}`);
  }
  return Object.assign(ok, {
    ok,
    equal,
    strictEqual: equal,
    deepEqual: equal,
    deepStrictEqual: equal,
    strict: ok,
  });
}
