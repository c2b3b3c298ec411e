export interface ProgramFile {
  /** From the dropped folder on, with forward slashes. */
  path: string;
  text: string;
  /** It held a puzzle input, so the program gets ours in its place. Only a short text is kept. */
  isPuzzle?: boolean;
}

export interface Program {
  files: ProgramFile[];
  /** The path of the file to run. */
  main: string;
  /** What follows its name on the command line, as the user typed it. */
  arguments?: string;
}

export function argumentsOf(program: Program): string[] {
  const words = program.arguments?.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  return words.map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));
}

/** The program cannot run in a browser, whatever the input. */
export class CannotRun extends Error {
  readonly missingModule?: string;

  constructor(message: string, missingModule?: string) {
    super(message);
    this.missingModule = missingModule;
  }
}

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export function extensionOf(path: string): string {
  return /.\.(\w+)$/.exec(fileNameOf(path))?.[1].toLowerCase() ?? '';
}

/** Whether a file is named as people name their puzzle inputs. */
export function isNamedLikeInput(path: string): boolean {
  const extension = extensionOf(path);
  if (extension === '') return /^(in|data)$|input|puzzle|\d/i.test(fileNameOf(path));
  return /^(txt|in|input|dat|data|aoc|real|\d+)$/.test(extension);
}

export interface CodeLine {
  path: string;
  line: number;
}

/** The innermost place in the program's own files that a traceback names. */
export function lineOfError(errors: string, { files }: Program): CodeLine | undefined {
  const inPython = [...errors.matchAll(/^ {2}File "(.+)", line (\d+)/gm)].reverse();
  return [...inPython, ...errors.matchAll(/^ {4}at (.+):(\d+)$/gm)]
    .map(([, path, line]) => ({ path, line: Number(line) }))
    .find(({ path }) => files.some((file) => file.path === path));
}
