// What the hunt needs from whoever runs a program, and what it gives back. All results are plain
// data, so they can cross to a worker and be saved as JSON.
import type { Day } from '../../days.ts';
import type { NamedMistake, Part, Spot } from '../mistake.ts';

/** One run of the user's program, from a fresh start. */
export interface Run {
  /** `crashed` is an uncaught error or a status other than 0. */
  ending: 'finished' | 'crashed' | 'timed out';
  /** Standard output up to the ending. Of a very long one, keep the start and the end. */
  output: string;
  /** Standard error, ending with the traceback of a crash. */
  errors: string;
  /** The program's own time, without that of loading a runtime. */
  seconds: number;
}

/**
 * Runs the program on exactly this text, and stops it after `seconds`. Calls never overlap.
 * `skipsAssertions` asks for them to be turned off, where the language allows, as `python -O` does.
 * To end the hunt, as on Cancel, reject: the hunt rejects with the same error.
 */
export type RunProgram = (
  input: string,
  seconds: number,
  skipsAssertions?: boolean,
) => Promise<Run>;

export interface HuntOptions {
  /** Judge only this part. By default, each part that the program answers. */
  part?: Part;
  /** A regular expression for the answer: its last match, or that match's first group. */
  match?: string;
  /** Where the answer stands, if the user has pointed at it. */
  place?: Place;
  /** The time limit for every run. By default it follows the program's own pace. */
  seconds?: number;
  /** The shortest that such a limit may be. */
  leastSeconds?: number;
  /** The time limit for the first run, which may have to build the program. */
  startSeconds?: number;
  onProgress?: (progress: HuntProgress) => void;
}

/** Sent before each run. */
export interface HuntProgress {
  /** Such as "Trying tiny inputs". */
  doing: string;
  /** From 0 to 1, and never falling. */
  fraction: number;
  runs: number;
  /** The smallest failing input so far on which a second run has agreed. */
  best?: Finding;
}

/** Where a number stands in a program's output. */
export interface Place {
  /** Made from the text around the number. */
  name: string;
  /** Which of the numbers of that name: 0 is the first and -1 the last. */
  nth: number;
  stream: 'output' | 'errors';
}

/** What the hunt has learnt about the program. `checkInput` takes it to judge one more input. */
export interface Manner {
  /** For each part that the program answers, the ways to find its number. */
  parts: { part: Part; places: Place[] }[];
  match?: string;
  /** An error that ends the program only after it has answered. */
  harmlessError?: string;
  /** A failed assertion would stop the program on every input. */
  skipsAssertions?: boolean;
  /** The time limit for a tiny input. */
  seconds: number;
}

export interface Answer {
  part: Part;
  right: number;
  /** The program's answer and the line that holds it. Absent if it printed none. */
  printed?: number;
  line?: string;
}

export type Fault = 'wrong answer' | 'no answer' | 'crash' | 'hang';

/** A run, judged. */
export interface Trial {
  /** Exactly what the program was given, with the line ends of the user's own input. */
  input: string;
  run: Run;
  answers: Answer[];
  /** Absent when the program was right. */
  fault?: Fault;
  /** The line of a crash's traceback that says what went wrong. */
  error?: string;
}

/** The smallest input found on which the program fails. */
export interface Finding extends Trial {
  fault: Fault;
  /** The answer to show: the wrong one, or the first that is missing. */
  answer: Answer;
  /** Such as "3 bricks" or "a grid of 4×4". */
  size: string;
  /** Where the input is padded to a fixed size: the part that matters, as clean text. */
  excerpt?: string;
}

/** A known mistake that gives the same answers as the program. */
export interface LikelyMistake extends NamedMistake {
  /** Such as "It gives your program's answer on all 41 inputs tried, 17 of them wrong." */
  evidence: string;
  /** It disagrees on some inputs, or was seen on too few. */
  weak: boolean;
  /** Where it first goes wrong in the finding's input. */
  spot?: Spot;
}

/** Runs that did not count against the program. */
export interface SetAside {
  /** A whole sentence, with the number of runs and the error. */
  why: string;
  /** The smallest of them. */
  example: Trial;
}

export interface HuntReport {
  day: Day;
  /** The verdict in a sentence or two. */
  summary: string;
  /** Further sentences, such as that the input had to be padded. */
  notes: string[];
  runs: number;
  setAside: SetAside[];
  manner: Manner;
}

export type HuntResult = HuntReport &
  (
    | { verdict: 'faulty'; finding: Finding; mistakes: LikelyMistake[] }
    /** `trial` is the run on the user's input. `untidy`: right only once that is tidied. */
    | { verdict: 'right' | 'untidy'; trial: Trial }
    /** Nothing can be said, as when the output ignores the input. `trial` shows why. */
    | { verdict: 'unclear'; trial: Trial }
  );
