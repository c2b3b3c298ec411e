// One run of a JavaScript program: its clock, its timers, its files and what it prints.
import { folderOf } from '../../program.ts';
import type { RunRequest } from '../../protocol.ts';
import { EXAMPLE_PATH, INPUT_PATH, type Disk } from '../Disk.ts';
import { Printout } from '../Printout.ts';
import { resolveFrom } from './path.ts';

/** The program would not have ended by itself. */
export class Stopped extends Error {}

export class Exit extends Error {
  readonly status: number;

  constructor(status: number) {
    super('exit');
    this.status = status;
  }
}

/** Turns of any loop between two looks at the clock. */
const STEPS_PER_LOOK = 100;

export class Process {
  readonly output = new Printout();
  readonly errors = new Printout();
  readonly disk: Disk;
  readonly arguments: string[];
  readonly skipsAssertions: boolean;
  /** Files that this run has written. */
  readonly written = new Map<string, string>();
  /** What ended the run early. A `catch` in the program cannot take it back. */
  failure?: { error: unknown };
  steps = STEPS_PER_LOOK;

  readonly #given: Record<string, string>;
  readonly #deadline: number;
  readonly #timers = new Map<number, { due: number; callback: () => void; period?: number }>();
  #lastTimer = 0;
  /** Timers fire in order, but without the wait. */
  #timerTime = 0;

  constructor(disk: Disk, { input, seconds, skipsAssertions }: RunRequest, example: string) {
    this.disk = disk;
    this.arguments = disk.arguments;
    this.skipsAssertions = skipsAssertions;
    this.#given = { [INPUT_PATH]: input, [EXAMPLE_PATH]: example };
    this.#deadline = performance.now() + seconds * 1000;
  }

  /** Every loop of the program calls this now and then: see compile.ts. */
  checkTime(): void {
    if (performance.now() > this.#deadline) this.fail(new Stopped('Stopped while running:'));
    if (this.failure) throw this.failure.error;
    this.steps = STEPS_PER_LOOK;
  }

  fail(error: unknown): void {
    this.failure ??= { error };
    this.steps = 0;
  }

  exit(status = 0): never {
    this.fail(new Exit(status));
    throw this.failure?.error;
  }

  print(stream: 'output' | 'errors', text: string): void {
    if (!this.failure) this[stream].write(text);
  }

  /** An absolute path, from a path or a file URL. */
  resolve(file: unknown): string {
    const path = String(file);
    return resolveFrom(
      folderOf(this.disk.main),
      path.startsWith('file:') ? decodeURI(new URL(path).pathname) : path,
    );
  }

  read(file: unknown): string {
    const path = typeof file === 'number' ? '/dev/stdin' : this.resolve(file);
    if (this.written.has(path)) return this.written.get(path)!;
    const found = this.disk.locate(path);
    return this.#given[found] ?? this.disk.files.get(found)!.text;
  }

  exists(file: unknown): boolean {
    const path = this.resolve(file);
    return this.written.has(path) || this.disk.seemsToExist(path);
  }

  schedule(callback: () => void, delay = 0, period?: number): number {
    this.#timers.set(++this.#lastTimer, { due: this.#timerTime + delay, callback, period });
    return this.#lastTimer;
  }

  unschedule(timer: number): void {
    this.#timers.delete(timer);
  }

  /** False when none is left. */
  fireNextTimer(): boolean {
    const [next] = [...this.#timers].sort(([, one], [, other]) => one.due - other.due);
    if (!next) return false;
    const [id, timer] = next;
    this.#timerTime = timer.due;
    if (timer.period === undefined) this.#timers.delete(id);
    else timer.due += Math.max(1, timer.period);
    timer.callback();
    return true;
  }
}
