import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import spawn from 'cross-spawn';
import type { Run } from '../../core/debug/hunt/types.ts';
import { WrongCall } from '../terminal.ts';

export interface Launch {
  command: string[];
  folder: string;
  environment: NodeJS.ProcessEnv;
  /** The file to give as standard input. */
  inputFile: string;
  /** Ends the run at once, and rejects it with the signal's reason. */
  signal: AbortSignal;
}

/** Characters kept from each end of a stream, so that a program stuck printing does no harm. */
const KEPT_OUTPUT = 2_000_000;
/** Windows has no process groups. */
const HAS_GROUPS = process.platform !== 'win32';

/** Runs a command once, and ends whatever it has started. */
export async function runCommand(launch: Launch, limit: number): Promise<Run> {
  const { signal } = launch;
  signal.throwIfAborted();
  const started = performance.now();
  const child = await start(launch);
  const [output, errors] = [keepEnds(child.stdout!), keepEnds(child.stderr!)];
  const stop = (): void => endWithChildren(child);
  // What it left running would hold its output open.
  child.once('exit', stop);
  signal.addEventListener('abort', stop);
  const timeout = AbortSignal.timeout(Math.ceil(limit * 1000));
  const ended = (ending: Run['ending'], lastWords = ''): Run => {
    signal.throwIfAborted();
    return {
      ending,
      output: output(),
      errors: errors() + lastWords,
      seconds: (performance.now() - started) / 1000,
    };
  };
  try {
    const [status, killer] = await once(child, 'close', { signal: timeout });
    return ended(status === 0 ? 'finished' : 'crashed', killer ? `\nEnded by ${killer}\n` : '');
  } catch (error) {
    if (timeout.aborted) return ended('timed out');
    throw signal.aborted ? signal.reason : cannotStart(launch, error);
  } finally {
    signal.removeEventListener('abort', stop);
    child.off('exit', stop);
    if (timeout.aborted) stop();
    child.stdout!.destroy();
    child.stderr!.destroy();
  }
}

async function start(launch: Launch): Promise<ChildProcess> {
  const {
    command: [name, ...args],
    folder,
    environment,
    inputFile,
  } = launch;
  // A file, unlike Node's pipes, can be opened again as /dev/stdin and can be left unread.
  const stdin = openSync(inputFile, 'r');
  try {
    const env = { ...environment, PWD: folder };
    const child = spawn(name, args, {
      cwd: folder,
      env,
      detached: HAS_GROUPS,
      stdio: [stdin, 'pipe', 'pipe'],
    });
    await once(child, 'spawn');
    return child;
  } catch (error) {
    throw cannotStart(launch, error);
  } finally {
    closeSync(stdin);
  }
}

function cannotStart({ command: [name] }: Launch, error: unknown): WrongCall {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  const reason =
    code === 'ENOENT'
      ? 'there is no such program'
      : (getSystemErrorMap().get(errno)?.[1] ?? message);
  const hint = name.includes(' ')
    ? ' Give the command as separate words, without quotes round it.'
    : /\.\w{1,3}$/.test(name)
      ? ' If it is a script, put its interpreter first, as in python3 day22.py.'
      : '';
  return new WrongCall(`Cannot run "${name}": ${reason}.${hint}`);
}

function endWithChildren({ pid, exitCode }: ChildProcess): void {
  try {
    if (HAS_GROUPS) process.kill(-pid!, 'SIGKILL');
    else if (exitCode === null) spawn.sync('taskkill', ['/pid', String(pid), '/t', '/f']);
  } catch {
    // All of it has ended already.
  }
}

function keepEnds(stream: Readable): () => string {
  let [head, tail] = ['', ''];
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    if (head.length < KEPT_OUTPUT) head += chunk;
    else tail += chunk;
    if (tail.length > 2 * KEPT_OUTPUT) tail = `\n${tail.slice(-KEPT_OUTPUT)}`;
  });
  return () => head + tail;
}
