import { watch } from 'node:fs';
import { join } from 'node:path';
import type { Project } from './project.ts';

/** Not text files, so that sending the result to one starts no further hunt. */
const SOURCE =
  /^[^.#].*\.(py|[cm]?[jt]sx?|rs|go|[ch](pp|c)?|cs|fsx?|java|kts?|scala|rb|php|pl|lua|hs|ml|exs?|erl|clj|swift|dart|jl|nim|zig|r|awk|sh)$/i;
/** The system allows only so many watches. The nearest folders come first. */
const MOST_FOLDERS = 300;

/** Calls `onSave` whenever a source file, or one that the command names, is saved. Gives a way to stop. */
export function watchSources(
  { folders }: Project,
  named: string[],
  onSave: () => void,
): () => void {
  // Folders, because many editors save by putting a new file in the old one's place.
  const watchers = folders.slice(0, MOST_FOLDERS).map((folder) =>
    watch(folder, (_, name) => {
      if (name && (SOURCE.test(name) || named.includes(join(folder, name)))) onSave();
    }),
  );
  return () => watchers.forEach((watcher) => watcher.close());
}
