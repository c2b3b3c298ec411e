import type { InputError, Mend } from '../core/input/InputError.ts';
import { LINE_ENDS, lineAt } from '../core/input/text.ts';

/** An `InputError` as plain data, with the text around its place. */
export interface Problem {
  message: string;
  line?: number;
  column?: number;
  mends?: Mend[];
  excerpt?: { before: string; at: string; after: string };
}

const EXCERPT_REACH = 18;

export function problemOf({ message, line, column, mends }: InputError, text: string): Problem {
  if (line === undefined) return { message, mends };
  const lineStart = offsetOfLine(text, line);
  const place = lineStart + (column ?? 1) - 1;
  const before = text.slice(Math.max(lineStart, place - EXCERPT_REACH), place);
  const rest = lineAt(text, place).slice(0, EXCERPT_REACH);
  const [at = ' ', ...after] = rest;
  return { message, line, column, mends, excerpt: { before, at, after: after.join('') } };
}

/** Where a line, counted from 1, starts. */
export function offsetOfLine(text: string, line: number): number {
  const lineEnd = new RegExp(`\\r\\n|[${LINE_ENDS}]`, 'g');
  for (let passed = 1; passed < line; passed++) {
    if (!lineEnd.test(text)) return text.length;
  }
  return lineEnd.lastIndex;
}
