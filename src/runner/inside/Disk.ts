// Decides what a program gets when it opens a file, in either language.
import {
  argumentsOf,
  folderOf,
  isNamedLikeInput,
  fileNameOf,
  type ProgramFile,
} from '../program.ts';
import type { RunRequest, Setup } from '../protocol.ts';

export const HOME = '/home/project';
export const INPUT_PATH = '/tmp/input.txt';
export const EXAMPLE_PATH = '/tmp/example.txt';

/** Helpers that download the input often refuse to start without one of these. */
export const ENVIRONMENT = {
  HOME,
  AOC_SESSION: 'none',
  AOC_COOKIE: 'none',
  AOC_TOKEN: 'none',
  SESSION: 'none',
  SESSION_COOKIE: 'none',
};

const EXAMPLE_NAME =
  /(example|sample|test|demo|small|\bex\b|\bex\d)[^/]*$|\/(example|sample)s?\/[^/]*$/i;

export class Disk {
  /** What the program's own paths start from, with a final slash. */
  readonly root: string;
  readonly main: string;
  readonly files: Map<string, ProgramFile>;
  arguments: string[] = [];
  readInput = false;
  readExample = false;
  readonly #typedArguments: string[];
  #asExample = false;

  constructor({ program, day }: Setup) {
    // Some programs take the day from their folder's name, so a loose file gets a fitting one.
    this.root = folderOf(program.main) ? `${HOME}/` : `${HOME}/2023/day${day}/`;
    this.main = this.root + program.main;
    this.#typedArguments = argumentsOf(program);
    this.files = new Map(program.files.map((file) => [this.root + file.path, file]));
  }

  beginRun({ asArgument, asExample }: RunRequest): void {
    this.arguments = [...(asArgument ? ['input.txt'] : []), ...this.#typedArguments];
    this.readInput = this.readExample = false;
    this.#asExample = asExample;
  }

  /** The file to read in place of the one at this absolute path. */
  locate(path: string): string {
    const found = this.files.has(path) || isNamedLikeInput(path) ? path : this.namesake(path);
    const file = this.files.get(found);
    if (file && !file.isPuzzle) return found;
    if (EXAMPLE_NAME.test(path) && !this.#asExample) {
      this.readExample = true;
      return file?.text ? found : EXAMPLE_PATH;
    }
    this.readInput = true;
    return INPUT_PATH;
  }

  /** A file of the same name in another folder. Files that are chosen one by one lose their folders. */
  namesake(path: string): string {
    return [...this.files.keys()].find((other) => fileNameOf(other) === fileNameOf(path)) ?? path;
  }

  /** A program that looks before it opens must find its input, but not, say, a cache. */
  seemsToExist(path: string): boolean {
    return this.files.has(path) || isNamedLikeInput(path);
  }
}
