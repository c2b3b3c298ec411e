// What comparing any of a program's outputs has in common.
import type { Entry } from '../../beams/entries.ts';
import { refuseOversize } from '../../input/limits.ts';
import { countOf } from '../../words.ts';
import type { Spot } from '../mistake.ts';

/** What a program's output is of. Each day reads its own field. */
export interface Subject {
  entry: Entry;
  list: 'settled' | 'falls';
}

/** What the views colour by. */
export interface Differences {
  /** Tiles or bricks of ours that the output lacks or has otherwise. */
  wrong: Int32Array;
  /** Tiles that only the output has lit. */
  extra: Int32Array;
  /** What the output says of each brick, or NaN where it does not reveal that. */
  yours?: { of: 'falls' | 'settledZ'; values: Float64Array };
}

export interface Comparison extends Differences {
  summary: string;
  /** How the output was read, where that took a guess. */
  notices: string[];
  /** The difference to look at first. */
  earliest?: Spot;
}

export interface OutputLine {
  text: string;
  /** From 1, in the output as pasted. */
  line: number;
}

/** The lines that are not blank. */
export function linesOf(output: string): OutputLine[] {
  refuseOversize(output.length);
  return output
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => text !== '');
}

/** From the first that fits to the last. Programs print other things around their data. */
export function blockOf<Line>(lines: Line[], fits: (line: Line) => boolean): Line[] {
  return lines.slice(lines.findIndex(fits), lines.findLastIndex(fits) + 1);
}

export function noteSkipped(lineCount: number): string[] {
  return lineCount > 0 ? [`Skipped ${countOf(lineCount, 'line')} of other text.`] : [];
}
