// Works out which of the user's folders and files a program may need.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, extname, join, resolve, sep } from 'node:path';

export interface Project {
  /** Every path here is absolute. Nearer folders come first. */
  folders: string[];
  files: string[];
  /** The outermost of those folders, and the files that the command names. */
  roots: string[];
  /** A folder that was reached again through a link, and the path by which it was first reached. */
  aliases: Map<string, string>;
  /** `node_modules` folders, which are too large to copy. */
  packageFolders: string[];
  /** Python's, which work only where they are. */
  environments: string[];
  /** What was too large to take. */
  leftOut: string[];
}

const ROOT_MARKS = [
  '.git',
  'package.json',
  'deno.json',
  'pyproject.toml',
  'Cargo.toml',
  'go.mod',
  'pom.xml',
  'settings.gradle',
  'settings.gradle.kts',
];
/** What a tool makes again by itself, and saved results that would stand in for fresh ones. */
const DISPOSABLE = /^(__pycache__|\.(gradle|idea|vs|cache|\w+_cache))$|\.(pkl|pickle)$/;
const ENVIRONMENT_MARKS = ['pyvenv.cfg', 'conda-meta'];
/** Of a cache such as Cargo's, which does not work from a copy. */
const CACHE_MARKS = ['CACHEDIR.TAG'];
const BUILD_FOLDER = /^(target|_?build|dist|dist-newstyle|out|bin|obj|\.stack-work|\.?zig-\w+)$/;
/** Source that reaches into the folder above its own. */
const REACHES_UP = /['"`/]\.\.['"`/\\]|parent\.parent|parents\[|dirname\(\S*dirname/;

const MOST_FILES = 5000;
const MOST_FILES_IN_FOLDER = 1000;
const MOST_BUILT_FILES = 500;
const MOST_BYTES = 200e6;
const LARGEST_FILE = 20e6;
const LARGEST_SOURCE = 200_000;

/** Nothing for a path that is missing, unreadable or no path at all. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Empty for a file that is unreadable, or too large to be source. */
export function smallText(file: string): string {
  try {
    return statSync(file).size <= LARGEST_SOURCE ? readFileSync(file, 'latin1') : '';
  } catch {
    return '';
  }
}

/** The folder itself, and each above it. */
export function lineageOf(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...lineageOf(dirname(folder))];
}

/** A folder such as the home folder holds much that is no part of any one project. */
export function isShared(folder: string): boolean {
  return [homedir(), tmpdir()].some((shared) => lineageOf(shared).includes(folder));
}

function marked(marks: string[]): (folder: string) => boolean {
  return (folder) => marks.some((mark) => existsSync(join(folder, mark)));
}

const isEnvironment = marked(ENVIRONMENT_MARKS);
const isCache = marked(CACHE_MARKS);

/** The files and folders that a command names, other than installed tools. */
export function pathsNamedIn(command: string[]): string[] {
  return command.flatMap((word, index) => {
    const path = resolve(word.replace(/^-*[\w-]+=/, ''));
    const stats = word === '' ? undefined : statOf(path);
    if (!stats?.isFile() && !stats?.isDirectory()) return [];
    const isLocal = path.startsWith(process.cwd() + sep);
    // After the first word it may be started by a wrapper such as `env`, or be the user's own source.
    const isInToolFolder = !isLocal && /^(s?bin|shims|Scripts)$/.test(basename(dirname(path)));
    const isTool =
      index === 0
        ? word === basename(word) || isInToolFolder
        : isInToolFolder && stats.isFile() && /^(\.\d+|\.exe|\.cmd)?$/i.test(extname(path));
    const isInstalled = lineageOf(path).some(
      (folder) =>
        (basename(folder) === 'node_modules' || isEnvironment(folder)) &&
        !lineageOf(process.cwd()).includes(folder),
    );
    return isTool || isInstalled ? [] : [path];
  });
}

/** The folders from this one up to the root of its project. */
function foldersUpToRoot(folder: string, reachesUp: boolean): string[] {
  const own = lineageOf(folder).filter((each) => each === folder || !isShared(each));
  const repository = own.findIndex(marked(['.git']));
  const root = repository >= 0 ? repository : own.findLastIndex(marked(ROOT_MARKS));
  return own.slice(0, 1 + (root >= 0 ? root : reachesUp ? 2 : 0));
}

/** Gathers outwards from the working folder and the named paths, until the limits are met. */
export function findProject(named: string[]): Project {
  const namedFiles = named.filter((path) => statOf(path)!.isFile());
  const starts = [
    process.cwd(),
    ...named.map((path) => (namedFiles.includes(path) ? dirname(path) : path)),
  ];
  const reachesUp = namedFiles.some((file) => REACHES_UP.test(smallText(file)));
  const queue = new Set([
    ...starts,
    ...starts.flatMap((start) => foldersUpToRoot(start, reachesUp)),
  ]);
  const needed = new Set(queue);
  const above = new Set(starts.flatMap(lineageOf));
  const project: Project = {
    folders: [],
    files: [...namedFiles],
    roots: [
      ...[...needed].filter((folder) => !needed.has(dirname(folder)) || isShared(dirname(folder))),
      ...namedFiles,
    ],
    aliases: new Map(),
    packageFolders: [...above]
      .map((folder) => join(folder, 'node_modules'))
      .filter((each) => existsSync(each)),
    environments: [],
    leftOut: [],
  };
  const firstPaths = new Map<string, string>();
  let bytes = 0;

  for (const folder of queue) {
    const real = realpathSync(folder);
    // A link may lead to the home folder, or to the whole disk.
    if (!needed.has(folder) && isShared(real)) {
      project.leftOut.push(folder);
      continue;
    }
    const firstPath = firstPaths.get(real);
    if (firstPath !== undefined && !needed.has(folder)) {
      project.aliases.set(folder, firstPath);
      continue;
    }
    firstPaths.set(real, folder);
    const names = basename(folder) === '.git' ? [] : namesIn(folder);
    if (!needed.has(folder) && (names.length > MOST_FILES_IN_FOLDER || isSpent())) {
      project.leftOut.push(folder);
      continue;
    }
    project.folders.push(folder);
    // Of a folder that holds a named program among much else that was built, only that is needed.
    if (lineageOf(folder).some(isCache) && !starts.includes(folder)) continue;
    for (const name of names.slice(0, MOST_FILES)) take(folder, name);
  }
  return project;

  function isSpent(): boolean {
    return project.files.length + project.folders.length > MOST_FILES || bytes > MOST_BYTES;
  }

  function take(folder: string, name: string): void {
    const path = join(folder, name);
    const stats = statOf(path);
    if (!stats || DISPOSABLE.test(name) || namedFiles.includes(path) || queue.has(path)) return;
    if (
      isShared(folder) &&
      (name.startsWith('.') || stats.isDirectory() || stats.size > LARGEST_SOURCE)
    )
      return;
    if (stats.isFile()) {
      const fits = stats.size <= LARGEST_FILE && bytes <= MOST_BYTES;
      (fits ? project.files : project.leftOut).push(path);
      if (fits) bytes += stats.size;
    } else if (name === 'node_modules') {
      if (!above.has(folder)) project.packageFolders.push(path);
    } else if (isEnvironment(path)) {
      project.environments.push(path);
    } else if (stats.isDirectory() && !isCache(path)) {
      if (BUILD_FOLDER.test(name) && holdsMore(path, MOST_BUILT_FILES)) project.leftOut.push(path);
      else queue.add(path);
    }
  }
}

/** Stops counting at `most`, so that a huge folder takes no longer than a small one. */
function holdsMore(folder: string, most: number): boolean {
  const paths = [folder];
  for (const path of paths) {
    const names = namesIn(path);
    if (paths.length + names.length > most) return true;
    paths.push(...names.map((name) => join(path, name)));
  }
  return false;
}
