import { isUtf8 } from 'node:buffer';
import {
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
import { basename, dirname, delimiter, join, resolve } from 'node:path';
import { redirector } from './ownPaths.ts';
import type { Packages } from './packages.ts';
import { statOf, type Project } from './project.ts';
import { withoutTokens } from './tokens.ts';

export interface OwnFile {
  /** Absolute. */
  path: string;
  bytes: Uint8Array;
}

/** `{}` or a path, as a whole argument or as the value in `--input={}`. */
const ARGUMENT = /^(-*[\w-]+=)?(.*)$/s;
/** A larger file is copied as it is. */
const LARGEST_SEARCHED = 1_000_000;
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
  private readonly project: Project;
  private readonly redirect: (text: string) => string;
  private namesAtStart = new Map<string, Set<string>>();

  constructor(own: OwnFile, example: string, project: Project) {
    this.project = project;
    this.redirect = redirector([own.path, ...project.roots], project.environments, (path) =>
      this.pathOf(path),
    );
    this.example = example;
    this.own = own;
    this.ownText = Buffer.from(own.bytes).toString(encodingOf(own.bytes));
    this.inputFiles = [this.pathOf(own.path)];
  }

  /** No link in the copy leads out of it. */
  fill(packages: Packages, hidesTokens: boolean): void {
    const { folders, files, aliases, packageFolders } = this.project;
    for (const folder of [...folders, ...packageFolders, dirname(this.own.path)])
      mkdirSync(this.pathOf(folder), { recursive: true });
    for (const file of files) if (file !== this.own.path) this.copy(file, hidesTokens);
    // The input may be kept elsewhere than where the program looks for it.
    const usual = [basename(this.own.path), 'input.txt'].map((name) =>
      join(this.workingFolder, name),
    );
    this.inputFiles.push(...new Set(usual.filter((path) => !existsSync(path))));
    this.writeInput('');
    // A workspace's own package is there already, as a part of the project.
    const missing = [...packages.contents].filter((path) => !existsSync(this.pathOf(path)));
    for (const path of missing) this.copyPackage(path);
    for (const [path, target] of [...aliases, ...packages.links]) this.link(path, target);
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
    // An environment or an installed tool has to be used where it is.
    const isElsewhere =
      /[/\\]/.test(value) && statOf(value) && !existsSync(this.pathOf(resolve(value)));
    return option + this.redirect(isElsewhere ? resolve(value) : value);
  }

  /** Settings that lead into the copy where the user's lead into the project. */
  translateEnvironment(inherited: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
    const environment = Object.fromEntries(
      Object.entries(inherited).map(([name, value = '']) => [
        name,
        /^path$/i.test(name) ? value : this.redirect(value),
      ]),
    );
    // A Python project that is installed for editing would be imported from where it is.
    const sources = this.project.files
      .filter((file) => /^(pyproject\.toml|setup\.py)$/.test(basename(file)))
      .flatMap((file) => [join(dirname(file), 'src'), dirname(file)])
      .map((folder) => this.pathOf(folder));
    return {
      ...environment,
      PYTHONPATH: [environment.PYTHONPATH, ...sources].filter(Boolean).join(delimiter) || undefined,
      // Python would otherwise write beside each module of its environment.
      PYTHONDONTWRITEBYTECODE: '1',
      // Cargo would otherwise replace the user's program with one that has a tiny input built in.
      CARGO_TARGET_DIR:
        inherited.CARGO_TARGET_DIR && this.pathOf(resolve(inherited.CARGO_TARGET_DIR)),
    };
  }

  /** Puts the user's own paths back into what the program printed. */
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
      if (size > Math.max(LARGEST_SEARCHED, 2 * this.own.bytes.length)) {
        copyFileSync(file, copy, constants.COPYFILE_FICLONE);
        utimesSync(copy, atime, mtime);
        return;
      }
      const bytes = readFileSync(file);
      // A built program cannot take a longer path.
      const isText = !bytes.includes(0);
      const encoding = encodingOf(bytes);
      const text = bytes.toString(encoding);
      if (isAlike(text, this.ownText)) this.inputFiles.push(copy);
      else if (isAlike(text, this.example)) this.exampleFiles.push(copy);
      const redirected = isText ? this.redirect(text) : text;
      const safe = hidesTokens ? withoutTokens(basename(file), redirected) : redirected;
      writeFileSync(copy, safe, { encoding, mode });
      // Build tools go by these times, and must build again whatever has a new path in it.
      if (redirected === text) utimesSync(copy, atime, mtime);
    } catch (error) {
      // The program could not have read it either.
      if (!['EACCES', 'EPERM', 'ENOENT', 'EBUSY'].includes((error as NodeJS.ErrnoException).code!))
        throw error;
    }
  }

  private copyPackage(path: string): void {
    cpSync(path, this.pathOf(path), {
      recursive: true,
      dereference: true,
      mode: constants.COPYFILE_FICLONE,
      // Those of its own packages that it needs are taken by themselves.
      filter: (each) => each !== join(path, 'node_modules') && existsSync(each),
    });
  }

  private link(path: string, target: string): void {
    const copy = this.pathOf(path);
    mkdirSync(dirname(copy), { recursive: true });
    // Windows lets any user make a junction. Other systems ignore the word.
    if (!existsSync(copy)) symlinkSync(this.pathOf(target), copy, 'junction');
  }
}

/** One in which any bytes are written back as they were read. */
function encodingOf(bytes: Uint8Array): BufferEncoding {
  return isUtf8(bytes) ? 'utf8' : 'latin1';
}

/** The same but for line ends and blank space at the ends. */
function isAlike(text: string, other: string): boolean {
  const gist = (whole: string): string => whole.replaceAll('\r', '').trim();
  const isAlikeInSize = text.length >= other.length / 2 && text.length <= 2 * other.length;
  return isAlikeInSize && gist(text) === gist(other);
}
