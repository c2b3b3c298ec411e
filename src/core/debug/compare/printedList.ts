// Cuts what a program printed into one item for each brick, whatever the notation.
import { range, rollup, sum } from 'd3-array';
import { InputError } from '../../input/InputError.ts';
import { blockOf, linesOf, noteSkipped, type OutputLine } from './output.ts';

export interface Item {
  numbers: number[];
  /** Where it starts in the output, from 1. */
  line: number;
}

export interface PrintedList {
  items: Item[];
  /** Each item's own number or letters, as a number, if all have one and no two share it. */
  ids?: number[];
  /** Which of an item's numbers is its id. */
  idColumn?: number;
  notices: string[];
}

type NumberedLine = OutputLine & Item;

const REPORT = /^\W*(part|day|answer|total|sum|result|solution)|\b(took|elapsed|time)\b|\d ?m?s$/i;
/** Brick names as in the puzzle: A to Z, then AA. */
const LETTERS = /\b[A-Z]{1,3}\b/g;
/** The two answers. */
const MOST_TOTALS = 2;

/** An item has at least `width` numbers. The list may have another length than `brickCount`. */
export function readList(output: string, brickCount: number, width: number): PrintedList {
  const all = linesOf(output);
  const elided = all.find(({ text }) => /\.\.\. \d+ more items?/.test(text));
  if (elided) {
    throw new InputError('The console cut the list short. Print one brick a line.', elided.line);
  }
  const lines = withoutReports(all).map((line) => ({ ...line, numbers: numbersIn(line.text) }));
  const wide = lines.filter(({ numbers }) => numbers.length >= width);
  const collection = collectionIn(lines);
  const mayShareLines = wide.length < brickCount || collection.length === 1;
  const flowing = [collection, lines].filter(() => mayShareLines);
  for (const used of flowing) {
    const items = cutEvenly(used, brickCount, width);
    if (items) return withIds(items, used, all.length - used.length);
  }
  const used = wide.length > brickCount ? withoutTotals(withoutOddEnds(wide), brickCount) : wide;
  return withIds(used, used, all.length - used.length);
}

/** The whole numbers in a text, whatever is around them, but not the 1 of a name like `x1`. */
function numbersIn(text: string): number[] {
  return (text.match(/(?<!\w)-?\d+(\.0\b)?/g) ?? []).map(Number);
}

/** Leaves out answers and timings, but not a list whose every line begins "Result for". */
function withoutReports(lines: OutputLine[]): OutputLine[] {
  const reports = lines.filter(({ text }) => REPORT.test(text) && !/[[{]/.test(text));
  const alike = rollup(reports, (group) => group.length, firstWord);
  const dropped = new Set(reports.filter((line) => alike.get(firstWord(line))! <= MOST_TOTALS));
  return lines.filter((line) => !dropped.has(line));
}

/** Only its start, so that "falls" passes for "fall". */
function firstWord({ text }: OutputLine): string {
  return /[a-z]{3}/.exec(text)?.[0] ?? '';
}

/** What lies between the outermost brackets, as when a list or a dictionary is printed whole. */
function collectionIn(lines: NumberedLine[]): NumberedLine[] {
  const block = blockOf(lines, ({ text }) => /[[\]{}]/.test(text));
  return block.map(({ text, line }, index) => {
    const from = index === 0 ? Math.max(0, text.search(/[[{]/)) : 0;
    const closing = Math.max(text.lastIndexOf(']'), text.lastIndexOf('}'));
    const inside = text.slice(from, index === block.length - 1 ? closing : undefined);
    return { text: inside, line, numbers: numbersIn(inside) };
  });
}

/** Shares the numbers out among the bricks, for items that do not have a line each. */
function cutEvenly(lines: NumberedLine[], brickCount: number, width: number): Item[] | undefined {
  const singles = lines.flatMap(({ numbers, line }) =>
    numbers.map((number) => ({ numbers: [number], line })),
  );
  const used = withoutTotals(singles, brickCount);
  const size = used.length / brickCount;
  if (!Number.isInteger(size) || size < width) return undefined;
  return range(0, used.length, size).map((start) => ({
    numbers: used.slice(start, start + size).flatMap(({ numbers }) => numbers),
    line: used[start].line,
  }));
}

/** Keeps the lines from the first to the last that look like the middle one. */
function withoutOddEnds(lines: NumberedLine[]): NumberedLine[] {
  const middle = lines[(lines.length - 1) >> 1];
  const isBare = ({ numbers }: Item): boolean => numbers.length === 1;
  return blockOf(
    lines,
    (line) => firstWord(line) === firstWord(middle) && isBare(line) === isBare(middle),
  );
}

/** Drops one or two bare numbers from the end, if one is the sum of the list. */
function withoutTotals<Kind extends Item>(items: Kind[], brickCount: number): Kind[] {
  const [list, rest] = [items.slice(0, brickCount), items.slice(brickCount)];
  const total = sum(list, ({ numbers }) => numbers.at(-1));
  const isTotal = ({ numbers }: Item): boolean => numbers.length === 1 && numbers[0] === total;
  return rest.length <= MOST_TOTALS && rest.some(isTotal) ? list : items;
}

function withIds(items: Item[], lines: OutputLine[], skipped: number): PrintedList {
  const list = { items, notices: noteSkipped(skipped) };
  const columnCount = items[0]?.numbers.length ?? 0;
  for (const idColumn of columnCount > 1 ? [0, columnCount - 1] : []) {
    const ids = items.map(({ numbers }) => numbers[idColumn]);
    if (isNumbering(ids)) return { ...list, ids, idColumn };
  }
  const ids = lines.flatMap(({ text }) => text.match(LETTERS) ?? []).map(numberOfLetters);
  return ids.length === items.length && isNumbering(ids) ? { ...list, ids } : list;
}

/** Whether these are 0, 1, 2… or 1, 2, 3…, in any order. */
function isNumbering(ids: number[]): boolean {
  const sorted = Float64Array.from(ids).sort();
  return (sorted[0] === 0 || sorted[0] === 1) && sorted.every((id, at) => id === sorted[0] + at);
}

function numberOfLetters(letters: string): number {
  return letters.split('').reduce((value, letter) => 26 * value + parseInt(letter, 36) - 9, 0);
}

/** The items by their ids, if they have any. */
export function inIdOrder<Value>(values: Value[], ids: number[] | undefined): Value[] {
  if (!ids) return values;
  return range(values.length)
    .sort((one, other) => ids[one] - ids[other])
    .map((index) => values[index]);
}
