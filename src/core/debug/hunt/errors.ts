import { plainText } from './numbers.ts';

const ERROR_LINE = /^[\w.$]*(Error|Exception)\b|^Exception in |^(panic|fatal error):|\(\w+Error\)$/;
const RUST_PANIC = /panicked at .*\n(.*)/;
/** The innermost call: Python lists it last, and other languages first. */
const PYTHON_LINE = /File ".*", line (\d+)/g;
const OTHER_LINE = /\.\w+:(\d+)/;
const LONGEST_ERROR = 300;

/** Such errors strike wherever the program happens to be. */
export const EXHAUSTION = /recursion|call stack|stack ?(overflow|level)|memory/i;

/** The line of a traceback that says what went wrong. */
export function errorLine(errors: string): string {
  const text = plainText(errors);
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  const line =
    RUST_PANIC.exec(text)?.[1] ?? lines.findLast((each) => ERROR_LINE.test(each)) ?? lines.at(-1);
  return (line ?? '').trim().slice(0, LONGEST_ERROR);
}

/** The same for two crashes of one kind at one line of the program, whatever values they quote. */
export function errorSignature(errors: string): string {
  const message = errorLine(errors);
  const exhausted = EXHAUSTION.exec(message);
  if (exhausted) return exhausted[0];
  const text = plainText(errors);
  const line = [...text.matchAll(PYTHON_LINE)].at(-1)?.[1] ?? OTHER_LINE.exec(text)?.[1] ?? '';
  return `${/^[\p{L} .]*/u.exec(message)![0].trim()}@${line}`;
}

export function isAssertion(error = ''): boolean {
  return /assert/i.test(error);
}
