import type { Entry } from '../beams/entries.ts';
import type { TilePosition } from '../beams/grid.ts';

export const PARTS = [1, 2] as const;
export type Part = (typeof PARTS)[number];

/** What the user is told about a mistake. */
interface MistakeText {
  id: string;
  title: string;
  explanation: string;
  fix: string;
}

/** A known mistake. Each `Way` of making it is a small variation on the day's model. */
export interface Mistake<Way> extends MistakeText {
  ways: Way[];
  /** The ways give rising numbers, so they are searched by halving; so many make a match cheap. */
  isSweep?: boolean;
  /** For a mistake that no ordinary tiny input shows. */
  special?: SpecialInput<Way>;
}

/** A tiny input that shows a mistake only under a condition. */
export interface SpecialInput<Way> {
  text: string;
  /** What the user must know or do before trying it. */
  first: string;
  /** Its invisible characters matter, and a clipboard or an editor may change them. */
  asFile: boolean;
  /** How the program goes wrong once the user has done that. By default, as it did before. */
  way?: Way;
}

/** A place in the input, and what should have happened there. */
export type Spot = ({ tile: TilePosition; entry: Entry } | { brick: number }) & { note: string };

export interface Described {
  /** What sets this way apart from the mistake's other ways. */
  how?: string;
  /** It always gives what another mistake gives, so a match of both is no sign of chance. */
  isTwin?: boolean;
}

/** One way of making a mistake, as plain data. */
export interface NamedMistake extends MistakeText {
  how?: string;
}

export function nameMistake(
  { id, title, explanation, fix }: MistakeText,
  { how }: Described,
): NamedMistake {
  return { id, title, explanation, fix, how };
}

/** Hears what share of a task is done. */
export type ReportShare = (done: number) => void;

/** A day's model, set up for one input and part. */
export interface Model<Way> {
  /** What the program prints. Given a `target`, any other result is only on the true side of it. */
  answer(way: Way, target?: number, report?: ReportShare): number;
  /** Where the program first parts from a right one, given the wrong answer that it prints. */
  locate(way: Way, printed: number): Spot;
}
