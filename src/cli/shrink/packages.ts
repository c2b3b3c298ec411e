// Finds the Node packages that a program uses. All of `node_modules` would take too long to
// copy, and a link would let the program write to the user's own.
import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lineageOf, namesIn, smallText, type Project } from './project.ts';

export interface Packages {
  /** Whole folders, and the wrappers that start tools. */
  contents: Set<string>;
  /** Each link among them, and where it leads. */
  links: Map<string, string>;
}

/** Code and settings, other than those that list every package or a linter's plug-ins. */
const MAY_NAME_PACKAGES =
  /^(?!package\.json|.*(\block\b|shrinkwrap|eslint|prettier))(.*\.([cm]?[jt]sx?|jsonc?|toml|sh|cmd|bat|ps1)|.*rc|[^.]*)$/;
const WORD = /(@[\w.-]+\/)?\w[\w.-]*/g;
const OTHER_LANGUAGE = /^(py|(python|pypy)[\d.]*|uv|cargo|go|java|dotnet|ruby)(\.exe)?$/;
const RUNS_SCRIPT = /\b(npm|yarn|pnpm|run|task)\b|\bbun \w+$/;
const WRAPPER_ENDING = /\.(cmd|ps1|exe|bunx)$/;
const DEPENDENCIES = ['dependencies', 'optionalDependencies', 'peerDependencies'];

/** Each package or tool that the command or the project's code names, with all that it needs. */
export function findPackages({ packageFolders, files }: Project, command: string[]): Packages {
  const packages: Packages = { contents: new Set(), links: new Map() };
  if (packageFolders.length === 0 || OTHER_LANGUAGE.test(basename(command[0]))) return packages;
  const words = new Set<string>();
  const hear = (text: string): void => text.match(WORD)?.forEach((word) => words.add(word));

  function takePackage(path: string): void {
    const real = realpathSync(path);
    if (real !== path) packages.links.set(path, real);
    if (packages.contents.has(real)) return;
    packages.contents.add(real);
    const manifest = manifestIn(real);
    for (const name of DEPENDENCIES.flatMap((kind) => Object.keys(manifest[kind] ?? {}))) {
      const places = lineageOf(real).map((folder) => join(folder, 'node_modules', name));
      const found = places.find((place) => existsSync(place));
      if (found) takePackage(found);
    }
  }

  hear(command.join(' '));
  for (const file of files) {
    if (MAY_NAME_PACKAGES.test(basename(file))) hear(smallText(file));
    else if (basename(file) === 'package.json' && RUNS_SCRIPT.test(command.join(' ')))
      hear(Object.values(manifestIn(dirname(file)).scripts ?? {}).join(' '));
  }
  for (const tools of packageFolders.map((folder) => join(folder, '.bin'))) {
    for (const tool of namesIn(tools).map((name) => join(tools, name))) {
      if (!words.has(basename(tool).replace(WRAPPER_ENDING, '')) || !existsSync(tool)) continue;
      // Both a link and a wrapper name the tool's package.
      if (lstatSync(tool).isSymbolicLink()) packages.links.set(tool, realpathSync(tool));
      else packages.contents.add(tool);
      hear(packages.links.get(tool) ?? smallText(tool));
    }
  }
  for (const folder of packageFolders) {
    for (const name of packageNamesIn(folder)) {
      // The compiler reads all type packages unasked.
      const isUsed = words.has(name) || (name.startsWith('@types/') && words.has('typescript'));
      if (isUsed && existsSync(join(folder, name))) takePackage(join(folder, name));
    }
  }
  return packages;
}

function packageNamesIn(folder: string): string[] {
  return namesIn(folder).flatMap((name) =>
    name.startsWith('@') ? namesIn(join(folder, name)).map((inner) => `${name}/${inner}`) : name,
  );
}

function manifestIn(folder: string): Record<string, object | undefined> {
  try {
    return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  } catch {
    return {};
  }
}
