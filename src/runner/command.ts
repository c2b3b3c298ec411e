import { languageOf } from './languages.ts';
import { argumentsOf, folderOf, type Program } from './program.ts';

/** The call that hunts in this program from a terminal, in the folder that was dropped. */
export function commandLineFor(whole: Program): string {
  const { files, main } = whole;
  const inputs = files.filter(({ isPuzzle, text }) => isPuzzle && text === '');
  const input =
    inputs.find(({ path }) => folderOf(path) === folderOf(main)) ??
    (inputs.length === 1 ? inputs[0] : undefined);
  const { command } = languageOf(main);
  const program = shellWord(main);
  // Inside a quoted script, a name that needs quotes of its own is left for the user to fill in.
  const isSafe = !command.includes('"') || !program.includes("'");
  return [
    `beams-and-bricks shrink ${shellWord(input?.path ?? 'input.txt')} --`,
    isSafe ? command.replace('FILE', () => program) : command,
    ...argumentsOf(whole).map(quoted),
  ].join(' ');
}

function shellWord(path: string): string {
  return quoted(path.slice(path.indexOf('/') + 1).replace(/^-/, './-'));
}

function quoted(word: string): string {
  return /^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
