// Finds where a text names the user's project by an absolute path, and points that at the copy.
import { homedir } from 'node:os';
import { dirname, relative, sep } from 'node:path';
import { isShared, lineageOf } from './project.ts';

/** As a string literal may spell it on Windows. */
const SLASH = String.raw`(?:/|\\{1,2})`;
const HOME = String.raw`(?:~|\$HOME|\$\{HOME\})`;
/** Not the tail of a longer path, nor one that is added to another. */
const START = String.raw`(?<![\w.~@})-]|\+ ?['"])`;
const END = String.raw`(?![\w-]|\.\w)`;
/** Of a shared folder such as the home folder, the copy has only the visible files. */
const LOOSE_FILE = String.raw`(?=${SLASH}\w[\w.-]*\.\w+(?![\w./\\-]))`;

function spellingsOf(path: string): string {
  const spell = (each: string): string =>
    each
      .split(sep)
      .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
      .join(SLASH);
  const isInHome = lineageOf(path).includes(homedir());
  const fromHome = path === homedir() ? '' : SLASH + spell(relative(homedir(), path));
  return `(?:${spell(path)}${isInHome ? `|${HOME}${fromHome}` : ''})${END}`;
}

/** Gives a function that replaces each of `roots` in a text, except where it leads on to one of `kept`. */
export function redirector(
  roots: string[],
  kept: string[],
  pathOf: (path: string) => string,
): (text: string) => string {
  // The top of a disk would match every path.
  const places = roots.filter((root) => dirname(root) !== root);
  const groups = places.map((root) => `(${spellingsOf(root)}${isShared(root) ? LOOSE_FILE : ''})`);
  const pattern = new RegExp(
    `${START}${kept.map((path) => `(?!${spellingsOf(path)})`).join('')}(?:${groups.join('|')})`,
    sep === '/' ? 'g' : 'gi',
  );
  return (text) =>
    text.replace(pattern, (written, ...found: unknown[]) => {
      const slash = new RegExp(SLASH).exec(written)?.[0] ?? '/';
      return pathOf(places[found.indexOf(written)]).replaceAll(sep, slash);
    });
}
