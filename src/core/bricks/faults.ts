import { InputError } from '../input/InputError.ts';
import { LIMITS } from '../input/limits.ts';
import { excerpt, lineAt, lineNumber, skip, skipSpace } from '../input/text.ts';
import { formatNumber } from '../words.ts';
import type { LineOf } from '../puzzle.ts';
import { formatBrick, type Snapshot } from './stack.ts';

/** A line that is not written `x,y,z~x,y,z`, as opposed to a brick that breaks a rule. */
export class MalformedBrickError extends InputError {}

const FORM = 'A brick is written x,y,z~x,y,z.';
const NUMBER = { name: 'a whole number', pattern: /\s*-?\d+/y };
const COMMA = { name: 'a comma', pattern: /\s*[,;]|[^\S\t]*\t/y };
const TILDE = { name: '"~"', pattern: /\s*~/y };
const CUBE = [NUMBER, COMMA, NUMBER, COMMA, NUMBER];
const LINE_END = { name: 'the end of the line', pattern: /$/y };

/** What is wrong with a malformed line, and at which index. Passes over what tidying mends. */
export function brickFault(line: string): { message: string; index: number } {
  let index = 0;
  for (const { name, pattern } of [...CUBE, TILDE, ...CUBE, LINE_END]) {
    const end = skip(pattern, line, index);
    if (end === index) return unexpected(line, skipSpace(line, index), name);
    index = end;
    if (/^\.\d/.test(line.slice(index))) {
      return { message: 'This is a fraction. Coordinates are whole numbers.', index };
    }
  }
  return { message: FORM, index: 0 };
}

function unexpected(line: string, index: number, name: string): { message: string; index: number } {
  const [found] = line.slice(index);
  if (found === undefined) return { message: `The line is cut off. ${FORM}`, index };
  return {
    message: `There is ${found === '"' ? 'a quote' : excerpt(found)} where ${name} should be. ${FORM}`,
    index,
  };
}

/** The fault of the line in which `offset` lies, the first malformed line of a text. */
export function malformedLine(text: string, offset: number): InputError {
  const start = text.slice(0, offset).lastIndexOf('\n') + 1;
  const { message, index } = brickFault(lineAt(text, start));
  return new MalformedBrickError(message, lineNumber(text, start), index + 1);
}

/** Why six numbers do not make a brick. Its ends are `dx` and `dy` apart. */
export function ruleFault(
  lowZ: number,
  highZ: number,
  line: number,
  dx: number,
  dy: number,
): InputError {
  const sides = [dx + 1, dy + 1, highZ - lowZ + 1];
  const shape = `${sides.map(formatNumber).join('×')} ${sides.includes(1) ? 'slab' : 'block'}`;
  let cause = `This is a ${shape}, not a straight brick: the ends may differ in only one of x, y and z.`;
  if (lowZ < highZ && `${highZ}`.startsWith(`${lowZ}`)) cause += ' The line may be cut off.';
  if (lowZ < 1) cause = `The brick reaches z = ${lowZ}, but the lowest cube above ground is z = 1.`;
  if (highZ > LIMITS.z)
    cause = `The brick is higher than the limit of z = ${formatNumber(LIMITS.z)}.`;
  return new InputError(cause, line, 1);
}

export function refuseFootprint(
  lowX: number,
  lowY: number,
  highX: number,
  highY: number,
  line: number,
): void {
  if (Math.max(-lowX, -lowY, highX, highY) >= 1e15) {
    throw new InputError('The limit for x and y is 15 digits.', line, 1);
  }
  const sides = [highX - lowX + 1, highY - lowY + 1];
  if (Math.max(...sides) <= LIMITS.footprintSide) return;
  const [size, side] = [sides.map(formatNumber).join('×'), formatNumber(LIMITS.footprintSide)];
  const cause = `This brick widens the footprint to ${size}, past the limit of ${side}×${side}.`;
  throw new InputError(cause, line, 1);
}

export function overlapFault(
  bricks: Snapshot,
  one: number,
  other: number,
  lineOf: LineOf,
): InputError {
  const [earlier, later] = [Math.min(one, other), Math.max(one, other)];
  const name = (brick: number): string => `${formatBrick(bricks, brick)} on line ${lineOf(brick)}`;
  return new InputError(`Brick ${name(later)} overlaps brick ${name(earlier)}.`, later + 1, 1);
}

export function tooManyBricks(): InputError {
  return new InputError(`There are more bricks than the limit of ${formatNumber(LIMITS.bricks)}.`);
}

export function tooManyCubes(): InputError {
  const limit = formatNumber(LIMITS.footprintCubes);
  return new InputError(`The bricks cover more footprint cubes in all than the limit of ${limit}.`);
}
