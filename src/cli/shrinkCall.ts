import type { Part } from '../core/debug/mistake.ts';
import { readCall, WrongCall } from './terminal.ts';

export interface ShrinkCall {
  files: string[];
  part: Part;
  command: string[];
  pattern?: RegExp;
  seconds?: number;
}

const LONGEST_TIMEOUT = 86_400;

export function readShrinkCall(args: string[]): ShrinkCall {
  const divider = args.indexOf('--');
  const command = divider < 0 ? [] : args.slice(divider + 1);
  if (!command[0]) throw new WrongCall('Put the command that runs your program after --.');
  const { values, positionals } = readCall({
    args: args.slice(0, divider),
    options: { part: { type: 'string' }, match: { type: 'string' }, timeout: { type: 'string' } },
    allowPositionals: true,
  });
  const { part, match, timeout } = values;
  if (part !== '1' && part !== '2') throw new WrongCall('Give --part 1 or --part 2.');
  return {
    files: positionals,
    part: part === '1' ? 1 : 2,
    command,
    pattern: match === undefined ? undefined : readPattern(match),
    seconds: timeout === undefined ? undefined : readSeconds(timeout),
  };
}

function readPattern(source: string): RegExp {
  try {
    return new RegExp(source, 'gm');
  } catch (error) {
    throw new WrongCall(`--match: ${(error as Error).message}.`);
  }
}

function readSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new WrongCall(`--timeout takes a number of seconds above 0, up to ${LONGEST_TIMEOUT}.`);
}
