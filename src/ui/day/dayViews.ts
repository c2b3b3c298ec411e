import type { ComponentType } from 'react';
import type { Comparison } from '../../core/debug/compare/output.ts';
import type { Spot } from '../../core/debug/mistake.ts';

/** A data file that the Export menu offers. */
export interface DataFile {
  label: string;
  fileName: string;
  /** Whether the answers can be read from it, so that it waits while either is hidden. */
  spoils?: boolean;
  /** In pieces, so that the page can breathe while a large file is written. */
  pieces(): Iterable<string> | AsyncIterable<string>;
}

export type KeyMeaning = [keys: string, effect: string];

/** How Debug shows, in a day's picture, where a program goes wrong. The day must have a result. */
export interface FindingsView {
  /** Selects the spot. With `among`, all the differences take over the colours. */
  show(spot: Spot, among?: Pick<Comparison, 'wrong' | 'extra'>): void;
  /** Comes close enough to read the spot, where showing it does not. */
  zoomTo?(spot: Spot): void;
  clear: () => void;
  useAreShown: () => boolean;
  /** Such as `row 3, column 5`. */
  placeOf(spot: Spot): string;
  /** For a day whose output depends on the entry in the view. `reset` pins part 1's. */
  entry?: { usePinned: () => Extract<Spot, { entry: unknown }>['entry']; reset: () => void };
}

/** What a day gives the shell. */
export interface DayViews {
  /** The picture with its controls, inside a `StageLayout`. */
  Stage: ComponentType;
  /** For the side panel: what is selected or pointed at. */
  Details: ComponentType;
  findings: FindingsView;
  /** Fetches the further script that the views will soon want. */
  prefetch?: () => void;
  keys: KeyMeaning[];
  dataFiles: DataFile[];
}
