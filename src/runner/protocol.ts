// What passes between the page and the inside of the sandbox.
import type { Run } from '../core/debug/hunt/types.ts';
import type { Program } from './program.ts';

/** A runtime's own files, by name. */
export type RuntimeFiles = Record<string, ArrayBuffer>;

export interface Setup {
  program: Program;
  day: number;
  /** The puzzle's example, for a program that checks itself on it first. */
  example: string;
}

/** One of the ways in which the input can be offered. */
export interface Offer {
  /** The first argument names the input. */
  asArgument: boolean;
  /** A file named like an example holds the input too. */
  asExample: boolean;
}

export interface Task {
  input: string;
  seconds: number;
  skipsAssertions: boolean;
}

export interface RunRequest extends Task, Offer {
  /** Recursion must fail before the browser's own stack overflows. */
  isShallow: boolean;
}

export interface RunReport extends Run {
  readInput: boolean;
  readExample: boolean;
  /** A module that it needed and that is neither built in nor among its files. */
  missingModule?: string;
  /** The runtime did not survive. */
  isFatal?: boolean;
  /** That was because the browser's stack overflowed. */
  isTooDeep?: boolean;
}

export interface Runtime {
  start(files: RuntimeFiles): Promise<void>;
  ping(): void;
  load(setup: Setup): void;
  run(request: RunRequest): Promise<RunReport>;
}
