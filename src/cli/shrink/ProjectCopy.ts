import {
  chmodSync,
  constants,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { holdsMore, statOf, type Project } from './project.ts';
import { withoutTokens } from './tokens.ts';

export interface OwnFile {
  /** Absolute. */
  path: string;
  bytes: Uint8Array;
}

/** `{}` or a path, as a whole argument or as the value in `--input={}`. */
const ARGUMENT = /^(-*[\w-]+=)?(.*)$/s;
/** The packages of a larger `node_modules` are linked, since a copy would be slow. */
const MOST_PACKAGE_FILES = 1000;
const LARGEST_SEARCHED_FOR_TOKENS = 100_000;
/** What a program saves for its next run, such as the settled bricks. */
const SAVED_RESULT = /\.(pkl|pickle|json|txt|csv|npy|dat|cache)$|cache/i;

/** A temporary copy of the user's project, under the same whole path, so that folders keep their names. */
export class ProjectCopy {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'beams-and-bricks-')));
  readonly workingFolder = this.pathOf(process.cwd());
  /** Every file of the copy that holds the input. The first stands for the user's own. */
  readonly inputFiles: string[];
  /** Those that hold the puzzle's example. */
  readonly exampleFiles: string[] = [];
  private readonly own: OwnFile;
  private readonly ownText: string;
  private readonly example: string;
  private namesAtStart = new Map<string, Set<string>>();

  constructor(own: OwnFile, example: string) {
    this.example = example;
    this.own = own;
    this.ownText = Buffer.from(own.bytes).toString('latin1');
    this.inputFiles = [this.pathOf(own.path)];
  }

  fill({ folders, files, aliases, packageFolders }: Project, hidesTokens: boolean): void {
    // All real folders and files come before any link, so that nothing is written through one.
    for (const folder of [...folders, dirname(this.own.path)])
      mkdirSync(this.pathOf(folder), { recursive: true });
    for (const file of files) if (file !== this.own.path) this.copy(file, hidesTokens);
    // The input may be kept elsewhere than where the program looks for it.
    const usual = [basename(this.own.path), 'input.txt'].map((name) =>
      join(this.workingFolder, name),
    );
    this.inputFiles.push(...new Set(usual.filter((path) => !existsSync(path))));
    this.writeInput('');
    for (const [alias, first] of aliases) this.link(this.pathOf(first), alias);
    for (const folder of packageFolders)
      this.takePackages(folder, !holdsMore(folder, MOST_PACKAGE_FILES));
    const nearInput = [this.workingFolder, ...this.inputFiles.map((file) => dirname(file))];
    this.namesAtStart = new Map(nearInput.map((folder) => [folder, new Set(readdirSync(folder))]));
  }

  /** Sets the copy up for a fresh run on this input. */
  writeInput(input: string | Uint8Array): void {
    for (const [folder, names] of this.namesAtStart) {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (entry.isFile() && !names.has(entry.name) && SAVED_RESULT.test(entry.name))
          rmSync(join(folder, entry.name));
      }
    }
    for (const file of this.inputFiles) {
      rmSync(file, { force: true });
      writeFileSync(file, input);
    }
  }

  /** From now on the files of the example hold the input too. */
  replaceExample(): void {
    this.inputFiles.push(...this.exampleFiles);
  }

  /** A word of the command, pointing into the copy if it names something that is there. */
  translate(word: string): string {
    const [, option = '', value] = ARGUMENT.exec(word)!;
    if (value === '{}') return option + this.inputFiles[0];
    if (!/[/\\]/.test(value) || !statOf(value)) return word;
    const copied = this.pathOf(resolve(value));
    if (!existsSync(copied)) return option + resolve(value);
    return isAbsolute(value) && !value.includes('node_modules') ? option + copied : word;
  }

  /** Puts the user's own paths back into a traceback. */
  untranslate(text: string): string {
    return text.replaceAll(this.workingFolder, process.cwd()).replaceAll(this.root, '');
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }

  private pathOf(path: string): string {
    // A Windows drive becomes a folder.
    return join(this.root, path.replace(/^(\w):/, '$1'));
  }

  private copy(file: string, hidesTokens: boolean): void {
    const copy = this.pathOf(file);
    try {
      const { size, mode, atime, mtime } = statSync(file);
      const isSmall = size <= Math.max(LARGEST_SEARCHED_FOR_TOKENS, 2 * this.own.bytes.length);
      const text = isSmall ? readFileSync(file, 'latin1') : undefined;
      if (text !== undefined && isAlike(text, this.ownText)) this.inputFiles.push(copy);
      else if (text !== undefined && isAlike(text, this.example)) this.exampleFiles.push(copy);
      if (text === undefined || !hidesTokens) copyFileSync(file, copy, constants.COPYFILE_FICLONE);
      else writeFileSync(copy, withoutTokens(basename(file), text), 'latin1');
      chmodSync(copy, mode);
      // Build tools go by these.
      utimesSync(copy, atime, mtime);
    } catch (error) {
      // The program could not have read it either.
      if (!['EACCES', 'EPERM', 'ENOENT', 'EBUSY'].includes((error as NodeJS.ErrnoException).code!))
        throw error;
    }
  }

  /** Each package by itself, so that the caches which tools put beside them stay in the copy. */
  private takePackages(folder: string, isSmall: boolean): void {
    mkdirSync(this.pathOf(folder), { recursive: true });
    for (const name of readdirSync(folder)) {
      const path = join(folder, name);
      if ((name.startsWith('.') && name !== '.bin') || !statOf(path)?.isDirectory()) continue;
      if (name.startsWith('@')) {
        this.takePackages(path, isSmall);
        continue;
      }
      const real = realpathSync(path);
      // A workspace's own package leads into the project, so here it must lead into the copy.
      if (existsSync(this.pathOf(real))) this.link(this.pathOf(real), path);
      else if (isSmall && real === path && name !== '.bin')
        cpSync(path, this.pathOf(path), { recursive: true });
      else this.link(path, path);
    }
  }

  private link(target: string, path: string): void {
    // Windows lets any user make a junction. Other systems ignore the word.
    if (!existsSync(this.pathOf(path))) symlinkSync(target, this.pathOf(path), 'junction');
  }
}

/** The same but for line ends and blank space at the ends. */
function isAlike(text: string, other: string): boolean {
  const gist = (whole: string): string => whole.replaceAll('\r', '').trim();
  const isAlikeInSize = text.length >= other.length / 2 && text.length <= 2 * other.length;
  return isAlikeInSize && gist(text) === gist(other);
}
