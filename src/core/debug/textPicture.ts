// What should happen on a tiny input, in plain text.
import type { Part, Spot } from './mistake.ts';

export interface Pictured {
  /** Clean. */
  text: string;
  /** The part of a padded text that matters. */
  excerpt?: string;
  part: Part;
  spot?: Spot;
}

export interface TextPicture {
  /** None if the input is too large to draw. */
  lines: string[];
  /** Where the spot is, in the picture's terms. */
  where?: string;
  /** How the page should show it. */
  view: Record<string, unknown>;
}

export const LARGEST_SIDE = 30;
/** Between two drawings that stand side by side. */
export const GAP = '    ';
