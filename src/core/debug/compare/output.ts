// What comparing any of a program's outputs has in common.
import { InputError } from '../../input/InputError.ts';
import { refuseOversize } from '../../input/limits.ts';
import type { Spot } from '../mistake.ts';

export interface Comparison {
  summary: string;
  /** How the output was read, where that took a guess. */
  notices: string[];
  /** Tiles or bricks of ours that the output lacks or has otherwise. */
  wrong: Int32Array;
  /** Tiles that only the output has lit. */
  extra: Int32Array;
  /** The difference to look at first. */
  earliest?: Spot;
}

export interface OutputLine {
  text: string;
  /** From 1, in the output as pasted. */
  line: number;
}

/** The block of data in an output. Programs print other things around it, which are passed over. */
export function readBlock(
  output: string,
  isData: (text: string) => boolean,
  expected: string,
): { lines: OutputLine[]; notices: string[] } {
  refuseOversize(output.length);
  const all = output
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => text !== '');
  const fits = ({ text }: OutputLine): boolean => isData(text);
  const lines = all.slice(all.findIndex(fits), all.findLastIndex(fits) + 1);
  const misfit = lines.length === 0 ? all.at(0) : lines.find((line) => !fits(line));
  if (misfit || lines.length === 0) throw new InputError(`Expected ${expected}.`, misfit?.line);
  const skipped = all.length - lines.length;
  return {
    lines,
    notices: skipped > 0 ? [`Skipped ${counted(skipped, 'line')} of other text.`] : [],
  };
}

/** The whole numbers in a line, whatever is around them, but not the 1 of a name like `x1`. */
export function numbersIn(text: string): number[] {
  return (text.match(/(?<!\w)-?\d+/g) ?? []).map(Number);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
