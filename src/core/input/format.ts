import type { Preamble } from './frame.ts';
import type { InputError, Mend } from './InputError.ts';
import type { CleanRows, Rows, RowSyntax } from './rows.ts';

/** Why a valid input is probably not the one that its owner downloaded. */
export interface Doubt {
  message: string;
  mends: Mend[];
}

/** All that reading needs to know about how one day's input is written. */
export interface InputFormat {
  /** Judges by the first line, which saves most untidy texts a failed attempt. */
  looksClean: (text: string) => boolean;
  /** Whether tidying might help a text that the strict reader has refused with `error`. */
  mayBeUntidy: (error: InputError) => boolean;
  /** How surely a sample, which starts at the first row, is this day's. 0 means not at all. */
  likeness: (sample: string) => number;
  syntax: (text: string, start: number) => RowSyntax;
  clean: (text: string, rows: Rows, preamble: Preamble) => CleanRows;
  /** Looks for signs of damage in a text that the strict reader has accepted. */
  doubtAccepted: (cleanText: string) => Doubt | undefined;
  /** Looks for the damage behind the strict reader's `error`. */
  doubtRefused: (cleanText: string, error: InputError) => Doubt | undefined;
}

/** A day's entry in the registry, as far as reading goes. */
export interface HasFormat {
  format: InputFormat;
}
