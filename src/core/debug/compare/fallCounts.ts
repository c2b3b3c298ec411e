import { least, range, sort } from 'd3-array';
import type { LineOf } from '../../bricks/settle.ts';
import { fallsWith, formatBrick, listOf, type Stack } from '../../bricks/stack.ts';
import { InputError } from '../../input/InputError.ts';
import { brickOf } from '../bricks/brick.ts';
import { describeLines } from '../bricks/wording.ts';
import { counted, numbersIn, readBlock, type Comparison, type OutputLine } from './output.ts';
import { placeOf } from './settledBricks.ts';

/** One way to tell which count belongs to which brick. */
interface Reading {
  how: string;
  /** The brick of each count, or -1. */
  bricks: number[];
}

export function formatFallCounts({ fallCount }: Stack): string {
  return `${fallCount.join('\n')}\n`;
}

export function compareFallCounts(stack: Stack, lineOf: LineOf, output: string): Comparison {
  const { lines, notices } = readBlock(output, isCountLine, 'a fall count');
  const rows = lines.map(({ text }) => numbersIn(text));
  const counts = rows.length === stack.count ? rows.map((row) => row.at(-1)!) : rows.flat();
  if (counts.length !== stack.count) throw miscount(stack, lines, counts);

  const attempts = readings(stack, rows).map(({ how, bricks }) => {
    const theirs = new Float64Array(stack.count).fill(NaN);
    bricks.forEach((brick, index) => (theirs[brick] = counts[index]));
    const wrong = range(stack.count).filter((brick) => theirs[brick] !== stack.fallCount[brick]);
    return { how, theirs, wrong };
  });
  const { how, theirs, wrong } = least(attempts, (attempt) => attempt.wrong.length)!;
  notices.push(`The counts are matched to bricks ${how}.`);

  const comparison = { notices, wrong: Int32Array.from(wrong), extra: new Int32Array(0) };
  const brick = least(wrong, (each) => stack.settledZ[each]);
  if (brick === undefined) {
    return { ...comparison, summary: 'Every fall count is right. Part 2 is their sum.' };
  }
  const instead = Number.isNaN(theirs[brick]) ? 'no count for it' : theirs[brick];
  return {
    ...comparison,
    summary: `The count is wrong for ${wrong.length} of ${counted(stack.count, 'brick')}.`,
    earliest: { brick, note: `${describeFall(stack, lineOf, brick)} Your list has ${instead}.` },
  };
}

/** Ends in a number, and is not the program's report of its answer. */
function isCountLine(text: string): boolean {
  return /\d[\s,;)\]}]*$/.test(text) && !/^(part|day|answer|total|sum|result)/i.test(text);
}

function miscount({ count }: Stack, lines: OutputLine[], counts: number[]): InputError {
  const found = lines.length > 1 ? counted(lines.length, 'line') : counted(counts.length, 'count');
  return new InputError(
    `Found ${found} for ${counted(count, 'brick')}. Give every brick a count, even 0.`,
  );
}

/** Programs print in whatever order they keep, so each usual one is tried and the best fit wins. */
function readings(stack: Stack, rows: number[][]): Reading[] {
  const [fileOrder, dropOrder] = [range(stack.count), [...stack.dropOrder]];
  const height = (brick: number): number => stack.settledZ[brick];
  const byOrder = [
    { how: 'in file order', bricks: fileOrder },
    { how: 'in drop order', bricks: dropOrder },
    { how: 'in settled order, ties in drop order', bricks: sort(dropOrder, height) },
    { how: 'in settled order, ties in file order', bricks: sort(fileOrder, height) },
  ];
  if (rows.length !== stack.count || rows.some((row) => row.length < 7)) return byOrder;

  const place = (numbers: number[]): string => placeOf(brickOf(numbers));
  const byPlace = (how: string, z: Int32Array): Reading => {
    const bricks = new Map(
      fileOrder.map((brick) => [place(numbersIn(formatBrick(stack, brick, z[brick]))), brick]),
    );
    return { how, bricks: rows.map((row) => bricks.get(place(row.slice(-7))) ?? -1) };
  };
  return [
    byPlace('by settled position', stack.settledZ),
    byPlace('by starting position', stack.minZ),
    ...byOrder,
  ];
}

function describeFall(stack: Stack, lineOf: LineOf, removed: number): string {
  const carried = [...listOf(stack.carried, removed)];
  if (carried.length === 0) return 'Nothing rests on it, so its count is 0.';
  const first = carried
    .filter((brick) => fallsWith(stack, removed, brick))
    .map((brick) => lineOf(brick));
  if (first.length === 0) return 'Every brick on it has another supporter, so its count is 0.';
  return `Removing it makes ${counted(stack.fallCount[removed], 'brick')} fall, starting with ${describeLines(first)}.`;
}
