// Reading and writing files, as Node, Bun and Deno each spell it.
import { folderOf, fileNameOf } from '../../program.ts';
import type { Process } from './Process.ts';
import { Buffer, encoded, LineReader, Readable, type Encoding } from './streams.ts';

type Call = (...values: never[]) => unknown;
type Callback = (error: unknown, result?: unknown) => void;

const STANDARD_INPUT = 0;
const nothing = (): void => {};

const promised =
  (call: Call) =>
  async (...values: never[]): Promise<unknown> =>
    call(...values);

function write(process: Process, file: unknown, content: unknown, before = ''): void {
  if (file === 1 || file === '/dev/stdout') process.print('output', String(content));
  else process.written.set(process.resolve(file), before + String(content));
}

export function fsModule(process: Process): { promises: object } {
  const calls: Record<string, Call> = {
    readFile: (file: unknown, encoding: Encoding) => encoded(process.read(file), encoding),
    writeFile: (file: unknown, content: unknown) => write(process, file, content),
    appendFile: (file: unknown, content: unknown) =>
      write(process, file, content, process.written.get(process.resolve(file))),
    readdir: (folder: unknown) =>
      [...process.disk.files.keys()]
        .filter((path) => folderOf(path) === process.resolve(folder))
        .map(fileNameOf),
    stat: (file: unknown) => ({
      size: process.read(file).length,
      isFile: () => true,
      isDirectory: () => false,
    }),
    mkdir: nothing,
    access: nothing,
  };
  const withCallback =
    (call: Call) =>
    (...values: never[]): void => {
      const callback: Callback = values.pop()!;
      process.schedule(() => callback(null, call(...values)));
    };
  const each = (ending: string, adapt: (call: Call) => Call): object =>
    Object.fromEntries(Object.entries(calls).map(([name, call]) => [name + ending, adapt(call)]));
  const createReadStream = (file: unknown, encoding?: Encoding): Readable =>
    new Readable(process, file, encoding);
  const open = (file: unknown): object => ({
    readFile: promised((encoding: Encoding) => encoded(process.read(file), encoding)),
    readLines: () => new LineReader(process, createReadStream(file)),
    createReadStream: (encoding: Encoding) => createReadStream(file, encoding),
    close: promised(nothing),
  });
  const fs = {
    ...each('', withCallback),
    ...each('Sync', (call) => call),
    existsSync: (file: unknown) => process.exists(file),
    createReadStream,
    constants: {},
    promises: { ...each('', promised), open: promised(open) },
  };
  return fs;
}

export function bunOf(process: Process): object {
  const file = (path: unknown): object => ({
    text: promised(() => process.read(path)),
    json: promised(() => JSON.parse(process.read(path))),
    bytes: promised(() => Buffer.from(process.read(path))),
    arrayBuffer: promised(() => Buffer.from(process.read(path)).buffer),
    stream: () => new Readable(process, path),
    exists: promised(() => process.exists(path)),
  });
  return {
    file,
    stdin: file(STANDARD_INPUT),
    stdout: 1,
    write: promised((path: unknown, content: unknown) => write(process, path, content)),
    argv: ['bun', process.disk.main, ...process.arguments],
    main: process.disk.main,
    nanoseconds: () => performance.now() * 1e6,
  };
}

export function denoOf(process: Process): object {
  const readText = (path: unknown): string => process.read(path);
  const readBytes = (path: unknown): Uint8Array => Buffer.from(process.read(path));
  const writeText = (path: unknown, content: unknown): void => write(process, path, content);
  return {
    readTextFileSync: readText,
    readTextFile: promised(readText),
    readFileSync: readBytes,
    readFile: promised(readBytes),
    writeTextFileSync: writeText,
    writeTextFile: promised(writeText),
    stdin: {
      get readable() {
        return new Blob([process.read(STANDARD_INPUT)]).stream();
      },
    },
    args: process.arguments,
    cwd: () => process.resolve('.'),
    exit: (status?: number) => process.exit(status),
    test: nothing,
  };
}
