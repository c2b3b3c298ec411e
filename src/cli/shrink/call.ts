import { parseArgs } from 'node:util';
import type { HuntOptions } from '../../core/debug/hunt/types.ts';
import { readCall, WrongCall } from '../terminal.ts';

export interface ShrinkCall {
  file: string;
  command: string[];
  options: Pick<HuntOptions, 'part' | 'match' | 'seconds'>;
  watches: boolean;
  allowsNetwork: boolean;
}

const OPTIONS = {
  part: { type: 'string' },
  match: { type: 'string' },
  timeout: { type: 'string' },
  watch: { type: 'boolean' },
  'allow-network': { type: 'boolean' },
} as const;

const LONGEST_TIMEOUT = 86_400;
/** PowerShell takes `{}` for a block of script. A program gets these words in its place and at the end. */
const EMPTY_BLOCK = /\0-encodedCommand\0?(?=\0)/g;
const AFTER_BLOCKS = '\0-inputFormat\0xml\0-outputFormat\0text';

/** The arguments that are ours, and the user's command. PowerShell drops the `--` between them. */
export function splitCall(args: string[]): { own: string[]; command: string[] } {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [, start] = tokens.filter(({ kind }) => kind === 'positional');
  const divider = tokens.find(({ kind }) => kind === 'option-terminator');
  if (divider && divider.index < (start?.index ?? Infinity)) {
    const command = withBlocksRestored(args.slice(divider.index + 1));
    return { own: args.slice(0, divider.index), command };
  }
  if (!start) return { own: args, command: [] };
  // Through a script, such as the one that npm installs, the block arrives as an empty word.
  const command = withBlocksRestored(args.slice(start.index)).map((word) => word || '{}');
  return { own: args.slice(0, start.index), command };
}

function withBlocksRestored(words: string[]): string[] {
  const line = words.join('\0');
  if (!line.endsWith(AFTER_BLOCKS)) return words;
  return line.replace(EMPTY_BLOCK, '\0{}').slice(0, -AFTER_BLOCKS.length).split('\0');
}

export function readShrinkCall(args: string[]): ShrinkCall {
  const { own, command } = splitCall(args);
  const { values, positionals } = readCall({ args: own, options: OPTIONS, allowPositionals: true });
  const { part, match, timeout, watch = false } = values;
  if (positionals.length !== 1 || !command[0]) {
    throw new WrongCall('Name your input file, and then the command that runs your program.');
  }
  if (part !== undefined && part !== '1' && part !== '2')
    throw new WrongCall('--part takes 1 or 2.');
  return {
    file: positionals[0],
    command,
    options: {
      part: part === undefined ? undefined : part === '1' ? 1 : 2,
      match: match === undefined ? undefined : readPattern(match),
      seconds: timeout === undefined ? undefined : readSeconds(timeout),
    },
    watches: watch,
    allowsNetwork: values['allow-network'] ?? false,
  };
}

function readPattern(source: string): string {
  try {
    return new RegExp(source).source;
  } catch (error) {
    throw new WrongCall(`--match: ${(error as Error).message}.`);
  }
}

function readSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new WrongCall(`--timeout takes a number of seconds above 0, up to ${LONGEST_TIMEOUT}.`);
}
