import type { Analysis } from '../analyse.ts';
import type { Day } from '../days.ts';
import type { LineOf } from '../puzzle.ts';
import type { Comparison, Subject } from './compare/output.ts';
import type { Mistake, Model, Part } from './mistake.ts';
import type { Shrinker } from './shrink/shrink.ts';
import type { Pictured, TextPicture } from './textPicture.ts';

/** All that debugging knows about a day. Every text here is clean. */
export interface Catalogue<Way, D extends Day = Day> {
  mistakes: Mistake<Way>[];
  model(text: string, part: Part, lineOf?: LineOf): Model<Way>;
  /** Tiny inputs that between them show every way of every mistake, other than special ones. */
  pack: string[];
  /**
   * Small inputs for telling a program's answers from its other numbers: on these, the usual
   * tallies of debug output differ from both answers. The first cannot trap a program in a loop.
   */
  probes: string[];
  /** What a right program that has the real size built in may do on a smaller input, short of crashing. */
  fixedSizeWay?: Way;
  /** The inputs that are like this one. */
  familyOf: (text: string) => InputFamily;
  shrink: (text: string) => Shrinker;
  /** Whether an input is small enough to follow by hand. */
  isTiny: (text: string) => boolean;
  /** Such as "3 bricks". */
  describeSize: (text: string) => string;
  /** Why a program might never end on this input, if there is a usual reason. */
  explainHang?: (text: string) => string | undefined;
  picture: (pictured: Pictured) => TextPicture;
  /** @throws InputError when the output cannot be read. */
  compare(analysis: Analysis<D>, subject: Subject, output: string): Comparison;
  /** What a right program prints, in the form that `compare` reads. */
  rightOutput(analysis: Analysis<D>, subject: Subject): string;
}

/** Inputs that keep the habits of the user's own, on which a right program may fairly count. */
export interface InputFamily {
  /** The text itself if it keeps the habits, or a near copy that does, or nothing. */
  adopt: (text: string) => string | undefined;
  tiny: (seed: number) => string;
  /** Ever larger inputs, for faults that need room. */
  middling: () => string[];
  /** Ever larger inputs that take as many steps as their size allows. */
  winding?: () => string[];
  /** The same puzzle on all the ground that the user's input covers. */
  spread?: (text: string) => string;
  /** The same puzzle filled up to the size of the user's input. */
  pad?: (text: string) => string;
}
