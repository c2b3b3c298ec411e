import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { WrongCall } from './terminal.ts';

/** What a run printed as its answer, or why it gave none and what it said about that. */
export type Run = { answer: bigint } | { failure: string; errors: string };

/** `{}` as a whole argument, or as the value in `--input={}`. Elsewhere it may be program text. */
const FILE_MARK = /^(-*[\w-]+=)?\{\}$/;
/** Characters kept from the end of each stream, so that a program stuck printing does no harm. */
const KEPT_OUTPUT = 4_000_000;
const KEPT_ERRORS = 2_000;
/** Not a piece of a word or a fraction, as in "part2", "12ms" or "0.35", but "7n" and "7.0" count. */
const WHOLE_NUMBER = /(?<!\w|\d\.)-?\d+(?=(?:n|\.0)?(?![\p{L}\d]|\.\d))/gu;
/** Windows has no process groups. */
const HAS_GROUPS = process.platform !== 'win32';

/** The user's own program, run on one input after another. */
export class UserProgram {
  private readonly command: string[];
  private readonly pattern: RegExp;
  private readonly folder = mkdtempSync(join(tmpdir(), 'beams-and-bricks-'));
  private child?: ChildProcess;

  constructor(command: string[], pattern = WHOLE_NUMBER) {
    this.command = command;
    this.pattern = pattern;
  }

  async run(input: string | Uint8Array, seconds: number): Promise<Run> {
    const child = this.start(input);
    const [output, errors] = [tail(child.stdout!, KEPT_OUTPUT), tail(child.stderr!, KEPT_ERRORS)];
    const failed = (failure: string): Run => ({ failure, errors: errors() });
    // What it left running would hold its output open.
    child.once('exit', () => child === this.child && this.stop());
    try {
      const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
      const [status, killer] = await once(child, 'close', { signal });
      if (status !== 0) return failed(`ended with ${killer ?? `status ${status}`}`);
      const answer = this.answerIn(output());
      return answer === undefined ? failed('printed no answer') : { answer };
    } catch (error) {
      const { name, code } = error as NodeJS.ErrnoException;
      if (name === 'AbortError') return failed(`took longer than ${seconds} s`);
      const reason = code === 'ENOENT' ? 'there is no such program' : code;
      throw new WrongCall(`Cannot run "${this.command[0]}": ${reason}.`);
    } finally {
      this.stop();
      child.stdout!.destroy();
      child.stderr!.destroy();
    }
  }

  dispose(): void {
    this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private start(input: string | Uint8Array): ChildProcess {
    const file = join(this.folder, 'input.txt');
    writeFileSync(file, input);
    const [name, ...args] = this.command.map((word) =>
      FILE_MARK.test(word) ? word.slice(0, -2) + file : word,
    );
    // A file, unlike Node's pipes, can be opened again as /dev/stdin and can be left unread.
    const stdin = openSync(file, 'r');
    this.child = spawn(name, args, { detached: HAS_GROUPS, stdio: [stdin, 'pipe', 'pipe'] });
    closeSync(stdin);
    return this.child;
  }

  /** Ends the run and everything that it started. */
  private stop(): void {
    const pid = this.child?.pid;
    this.child = undefined;
    try {
      if (pid !== undefined) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // All of it has ended already.
    }
  }

  private answerIn(output: string): bigint | undefined {
    const match = [...stripVTControlCharacters(output).matchAll(this.pattern)].at(-1);
    const digits = (match?.[1] ?? match?.[0])?.match(/-?\d+/g)?.at(-1);
    return digits === undefined ? undefined : BigInt(digits);
  }
}

function tail(stream: Readable, length: number): () => string {
  let text = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    text += chunk;
    if (text.length > 2 * length) text = text.slice(-length);
  });
  return () => text.slice(-length);
}
