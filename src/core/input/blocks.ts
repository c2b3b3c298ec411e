import { countOf } from '../words.ts';
import type { InputError, Mend } from './InputError.ts';
import type { Rows } from './rows.ts';

/** The rows from `start` up to `end`, with no blank line among them. */
export interface RowBlock {
  start: number;
  end: number;
}

const ORDINALS = ['first', 'second', 'third', 'fourth'];

/** A blank line after every row is only spacing, so blocks end at the gaps that are wider. */
export function blocksOf({ gapLineEnds }: Rows): RowBlock[] {
  const gaps = gapLineEnds.toArray();
  const usualGap = Math.max(
    1,
    gaps.reduce((least, gap) => Math.min(least, gap), Infinity),
  );
  const blocks = [];
  let start = 0;
  for (let row = 0; row <= gaps.length; row++) {
    if (row < gaps.length && gaps[row] <= usualGap) continue;
    blocks.push({ start, end: row + 1 });
    start = row + 1;
  }
  return blocks;
}

/** A mend for each of the first few blocks, which keeps only that one. */
export function blockMends(cleanText: string, blocks: RowBlock[], noun: string): Mend[] {
  const rows = cleanText.split('\n');
  return blocks.slice(0, ORDINALS.length).map(({ start, end }, index) => ({
    label: `Use the ${ORDINALS[index]} (${countOf(end - start, noun)})`,
    text: `${rows.slice(start, end).join('\n')}\n`,
  }));
}

/** Adds the choices to an error about a second input: any one block, or all as one. */
export function twoInputsFault(
  error: InputError,
  cleanText: string,
  blocks: RowBlock[],
  noun: string,
): InputError {
  const joined = { label: blocks.length === 2 ? 'Use both' : 'Use all', text: cleanText };
  error.mends = [...blockMends(cleanText, blocks, noun), joined];
  return error;
}
