// Finds the whole numbers in a program's output, and names each by the text around it, so that the
// same number can be found again in the output for another input.
import type { Part } from '../mistake.ts';
import type { Place, Run } from './types.ts';

export interface PrintedNumber {
  value: number;
  /** The value if it is the start of a number in groups of three, as in 6,605. */
  grouped?: number;
  line: string;
  /** Its position among the numbers of its stream. */
  order: number;
  /** The words and signs on its line, in lower case and with `#` for any number. */
  before: string[];
  after: string[];
}

/** The numbers that go by each name, in order. A number has several names. */
export type NamedNumbers = Map<string, PrintedNumber[]>;

/** The name that a match of the user's own pattern goes by. */
const MATCH = 'match';
const HEAD_READ = 100_000;
const TAIL_READ = 400_000;
const MOST_TOKENS = 24;
const LONGEST_LINE_SHOWN = 160;

export const PART_TOKENS: Record<Part, string> = { 1: 'part 1', 2: 'part 2' };

const TOKEN = new RegExp(
  [
    String.raw`(?:part(?:ie|e)?|teil|deel|pt|p(?=\d))[ _.#-]*(?<part>0?[12]|one|two|eins|zwei|une?|deux|uno|dos|ii?|[ab])(?![\p{L}\d])`,
    // These may also stand before the answer itself, as in "answer 2".
    String.raw`(?:star|task|puzzle|problem|answer|ans|solution|result)[ _#]*(?<task>[12])(?= ?[:=])`,
    // Clock times, dates, durations and fractions.
    String.raw`(?<other>\d+(?::\d\d){2}(?:[.,]\d+)?|\d{4}-\d\d-\d\d|[\d.]*\d ?(?:[nµμum]?s|(?:milli|micro|nano)?sec(?:ond)?s?|millis|micros|%)(?!\p{L})|\d+\.(?!0(?!\d))\d+(?:e-?\d+)?)`,
    String.raw`(?<whole>(?<![\p{L}\d-])-\d+|\d+)(?:n|\.0)?(?![\p{L}\d])`,
    String.raw`[\p{L}\d][\p{L}\d_]*`,
    String.raw`\S`,
  ].join('|'),
  'giu',
);
const GROUPS_OF_THREE = /\d{1,3}(?:[,_'\xa0\u202f]\d{3})+(?!\d)/y;
const TIMING_WORD = /^(took|time|elapsed|duration|runtime)$/;
// oxlint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1b\[[\d;?]*[a-z]/gi;

export function plainText(text: string): string {
  return text.replace(COLOUR_CODE, '');
}

/** The numbers of one stream of a run, or only the matches of `match` in it. */
export function nameNumbers(text: string, match?: string): NamedNumbers {
  const isLong = text.length > HEAD_READ + TAIL_READ;
  const read = plainText(isLong ? `${text.slice(0, HEAD_READ)}\n${text.slice(-TAIL_READ)}` : text);
  if (match !== undefined) return new Map([[MATCH, lastMatch(read, match)]]);
  const named: NamedNumbers = new Map();
  const numbers = read.split(/[\r\n]+/).flatMap((line) => (/\d/.test(line) ? numbersOn(line) : []));
  for (const [order, number] of numbers.entries()) {
    number.order = order;
    for (const name of namesOf(number)) {
      if (!named.has(name)) named.set(name, []);
      named.get(name)!.push(number);
    }
  }
  return named;
}

/** From the most exact name to the loosest, for lines whose wording changes with the input. */
function namesOf({ before, after }: PrintedNumber): string[] {
  const lead = before.join(' ');
  return [`${lead} ¤ ${after.at(0) ?? ''}`, `${lead} ¤ …`, `… ${before.slice(-2).join(' ')} ¤ …`];
}

export function loosenessOf(name: string): number {
  return name.split('…').length;
}

function numbersOn(line: string): PrintedNumber[] {
  const matches = [...line.matchAll(TOKEN)];
  const tokens = matches.map(tokenOf);
  return matches.flatMap(({ groups, index }, at) => {
    if (groups!.whole === undefined) return [];
    const before = tokens.slice(Math.max(0, at - MOST_TOKENS), at);
    if (TIMING_WORD.test(before.findLast((token) => /[\p{L}#]/u.test(token)) ?? '')) return [];
    GROUPS_OF_THREE.lastIndex = index;
    const grouped = GROUPS_OF_THREE.exec(line)?.[0].replace(/\D/g, '');
    return {
      value: Number(groups!.whole),
      grouped: grouped === undefined ? undefined : Number(grouped),
      line: around(line, index),
      order: 0,
      before,
      after: tokens.slice(at + 1, at + MOST_TOKENS),
    };
  });
}

function tokenOf({ 0: text, groups }: RegExpExecArray): string {
  const { part, task, other, whole } = groups!;
  const label = part ?? task;
  if (label !== undefined) return PART_TOKENS[/^(0?1|one|eins|un[eo]?|i|a)$/i.test(label) ? 1 : 2];
  return (other ?? whole) === undefined ? text.toLowerCase() : '#';
}

function around(line: string, index: number): string {
  const start = Math.max(0, index - LONGEST_LINE_SHOWN / 2);
  return line.length > LONGEST_LINE_SHOWN
    ? line.slice(start, start + LONGEST_LINE_SHOWN)
    : line.trim();
}

/** A line that holds this number, if there is one. */
export function lineWith(text: string, value: number): string | undefined {
  const digits = String(value).replace(/\B(?=(\d{3})+$)/g, ',?');
  return lastMatch(plainText(text), `(?<![\\d.])${digits}(?!\\.?\\d)`).at(0)?.line;
}

function lastMatch(text: string, pattern: string): PrintedNumber[] {
  const match = [...text.matchAll(new RegExp(pattern, 'gm'))].at(-1);
  const digits = (match?.[1] ?? match?.[0])?.match(/-?\d+/g)?.at(-1);
  if (!match || digits === undefined) return [];
  const start = text.lastIndexOf('\n', match.index) + 1;
  const line = around(text.slice(start).split(/[\r\n]/, 1)[0], match.index - start);
  return [{ value: Number(digits), line, order: 0, before: [], after: [] }];
}

/** Gives what stands at any place in a run. Each stream is read once, and only if it is asked for. */
export function readerOf(run: Run, match?: string): (place: Place) => PrintedNumber | undefined {
  const streams: Partial<Record<Place['stream'], NamedNumbers>> = {};
  return ({ stream, name, nth }) =>
    (streams[stream] ??= nameNumbers(run[stream], match)).get(name)?.at(nth);
}
