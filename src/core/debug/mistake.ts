import type { Entry } from '../beams/entries.ts';
import type { TilePosition } from '../beams/grid.ts';

export type Part = 1 | 2;

/** A known mistake. Each `Way` of making it is a small variation on the day's model. */
export interface Mistake<Way> {
  id: string;
  title: string;
  explanation: string;
  fix: string;
  ways: Way[];
  /** The ways give rising numbers, so they are searched by halving; so many make a match cheap. */
  sweep?: { tinyWay: Way };
}

/** A place in the input, and what should have happened there. */
export type Spot = ({ tile: TilePosition; entry: Entry } | { brick: number }) & { note: string };

export interface Described {
  /** What sets this way apart from the mistake's other ways. */
  how?: string;
}

/** A day's model, set up for one input and part. */
export interface Model<Way> {
  /** What the program prints. Given a `target`, any other result is only on the true side of it. */
  answer(way: Way, target?: number): number;
  /** Where the program first parts from a right one. */
  locate(way: Way): Spot;
}
