import type { ComponentType } from 'react';

/** A data file that the Export menu offers. */
export interface DataFile {
  label: string;
  fileName: string;
  /** In pieces, so that the page can breathe while a large file is written. */
  pieces(): Iterable<string> | AsyncIterable<string>;
}

export type KeyHelp = [keys: string, effect: string];

/** What a day gives the shell. */
export interface DayViews {
  /** The picture with its controls, inside a `StageLayout`. */
  Stage: ComponentType;
  /** For the side panel: what is selected or pointed at. */
  Details: ComponentType;
  HowItWorks: ComponentType;
  keys: KeyHelp[];
  dataFiles: DataFile[];
}
