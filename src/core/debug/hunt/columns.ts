// Lines up a program's outputs for several inputs, so that each number becomes a column of values.
import { greatest, group, sort } from 'd3-array';
import { PARTS, type Part } from '../mistake.ts';
import { loosenessOf, nameNumbers, PART_TOKENS, type PrintedNumber } from './numbers.ts';
import type { Place, Trial } from './types.ts';

/** A number that the program printed in every trial. */
export interface Column {
  places: Place[];
  values: number[];
  /** Its position in the first trial's output. */
  order: number;
  varies: boolean;
  /** Lines like its own are printed more often for some inputs than for others. */
  isInLoop: boolean;
  /** It depends only on the number of lines in the input. */
  isSize: boolean;
  /** It is that number itself. */
  isLineCount: boolean;
  /** No number after it varies. */
  isLast: boolean;
  /** The part that its line names, and whether the line says nothing else, as in "Part 1: 46". */
  label?: Part;
  isLabelPlain: boolean;
  /** What the words before it make it out to be. */
  wording: 'answer' | 'puzzle' | 'none' | 'other';
}

/** An answer is one of the first or last few numbers of its name. */
export const NTHS = [-1, 0, -2, 1, -3, 2];
const ANSWER_WORD = /^(answer|ans|result|res|solution)$/;
/** Words that the puzzles' questions use. */
const PUZZLE_WORD =
  /^(sum|total|best|max|maximum|most|energi[sz]ed|safe|safely|disintegra.*|removable|fall)$/;
const FILLER_WORD = /^(is|was|the|to|for|of|real|input|actual|puzzle)$/;

const isWord = (token: string): boolean => /\p{L}/u.test(token);

/** Leaves out a number that differs between two trials of one input, as a timing does. */
export function findColumns(trials: Trial[], stream: Place['stream'], match?: string): Column[] {
  const named = trials.map(({ run }) => nameNumbers(run[stream], match));
  const found = sort(named[0].keys(), loosenessOf).flatMap((name) =>
    NTHS.flatMap((nth) => {
      const numbers = named.flatMap((each) => each.get(name)?.at(nth) ?? []);
      const counts = named.map((each) => each.get(name)?.length);
      return numbers.length < trials.length
        ? []
        : { place: { name, nth, stream }, numbers, counts };
    }),
  );
  const inputs = trials.map(({ input }) => input);
  const lineCounts = inputs.map((input) => input.trimEnd().split('\n').length);
  const columns = [
    ...group(found, ({ numbers }) => numbers.map(({ order }) => order).join()).values(),
  ]
    .map((finds): Column => {
      const [{ numbers, counts }] = finds;
      const values = numbers.map(({ value }) => value);
      return {
        places: finds.map(({ place }) => place),
        values,
        order: numbers[0].order,
        varies: new Set(values).size > 1,
        isInLoop: new Set(counts).size > 1,
        isSize: new Set(lineCounts).size < new Set(inputs).size && follows(values, lineCounts),
        isLineCount: values.every((value, index) => value === lineCounts[index]),
        isLast: false,
        ...readWording(numbers[0]),
      };
    })
    .filter(({ values }) => follows(values, inputs));
  const last = greatest(columns, ({ order, varies, isSize }) => (varies && !isSize ? order : NaN));
  return columns.map((column) => ({ ...column, isLast: column.order === last?.order }));
}

/** Whether equal causes always come with equal values. */
function follows<Cause>(values: number[], causes: Cause[]): boolean {
  return causes.every((cause, index) => values[causes.indexOf(cause)] === values[index]);
}

function readWording({
  before,
  after,
}: PrintedNumber): Pick<Column, 'label' | 'isLabelPlain' | 'wording'> {
  const next = after.at(0) ?? '';
  const labelAt = before.findLastIndex((token) =>
    PARTS.some((part) => PART_TOKENS[part] === token),
  );
  const label = PARTS.find((part) => PART_TOKENS[part] === before[labelAt]);
  const sinceLabel = before.slice(labelAt + 1);
  const addsNothing = (token: string): boolean =>
    isWord(token) ? ANSWER_WORD.test(token) || FILLER_WORD.test(token) : token !== '#';
  const isLabelPlain = label !== undefined && sinceLabel.every(addsNothing) && !isWord(next);

  // Words between two numbers are about the second.
  const words = [
    ...before.slice(before.lastIndexOf('#') + 1),
    ...(after.includes('#') ? [] : after),
  ];
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  if (has(ANSWER_WORD)) return { label, isLabelPlain, wording: 'answer' };
  if (has(PUZZLE_WORD)) return { label, isLabelPlain, wording: 'puzzle' };
  return { label, isLabelPlain, wording: [...before, next].some(isWord) ? 'other' : 'none' };
}
