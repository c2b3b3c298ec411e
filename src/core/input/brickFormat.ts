import { MalformedBrickError } from '../bricks/faults.ts';
import { brickSyntax, cleanBrickRows } from './brickRows.ts';
import type { Doubt, InputFormat } from './format.ts';
import { lineNumber } from './text.ts';

export const BRICK_FORMAT: InputFormat = {
  looksClean: (text) => /^-?\d/.test(text),
  // Tidying cannot mend well-formed bricks that break a rule or a limit.
  mayBeUntidy: (error) => error instanceof MalformedBrickError,
  likeness: (sample) => (/^-?\d+\s*[,;\t]|\d\s*~|\d[,;]\d/.test(sample) ? 0.5 : 0),
  syntax: brickSyntax,
  clean: cleanBrickRows,
  doubtAccepted: doubtLastBrick,
  // A brick that has lost a digit reaches far down, often through others.
  doubtRefused: (text, { line }) =>
    line === lineNumber(text, text.trimEnd().length) ? doubtLastBrick(text) : undefined,
};

const LAST_UPRIGHT_BRICK = /(?:^|\n)((-?\d+,-?\d+),(\d+)~\2,(\d+))\n?$/;
const LONGEST_LINE = 100;
/** Twice as long as any real brick. */
const LONGEST_LIKELY = 10;

/** An upright brick cut from `4,3,138~4,3,140` to `4,3,138~4,3,14` is still a brick. */
function doubtLastBrick(text: string): Doubt | undefined {
  const match = LAST_UPRIGHT_BRICK.exec(text.slice(-LONGEST_LINE));
  if (!match) return undefined;
  const [, brick, , start, end] = match;
  const likelyLengths = Math.min(Number(start) - Number(end), LONGEST_LIKELY);
  for (let rise = 0; rise < likelyLengths; rise++) {
    if (!String(Number(start) + rise).startsWith(end)) continue;
    const message = `The last brick, ${brick}, ends far below its start. Check that it is not cut off.`;
    return { message, mends: [] };
  }
  return undefined;
}
