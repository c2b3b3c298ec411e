import { max } from 'd3-array';
import type { Day } from '../../days.ts';
import { CATALOGUES } from '../catalogue.ts';
import type { Catalogue, InputFamily } from '../dayCatalogue.ts';
import type { Described } from '../mistake.ts';
import { KnownMistakes } from './KnownMistakes.ts';
import { failsAlike, judge } from './trial.ts';
import type { Finding, HuntOptions, Manner, Run, RunProgram, Trial } from './types.ts';

/** A trial, with the clean text that its input was made from. */
export interface Attempt extends Trial {
  text: string;
}

export interface OwnInput {
  day: Day;
  /** As the user gave it, and in clean form. */
  text: string;
  cleanText: string;
}

const START_SECONDS = 10;
const LEAST_SECONDS = 0.5;
/** For the user's own input. Most programs take 1 to 20 seconds, and some several minutes. */
const OWN_SECONDS = 300;
/** The most time for the runs of one batch of inputs. */
const BATCH_SECONDS = 15;
/** Runs that a stage typically takes. The progress bar is half through the stage by then. */
const TYPICAL_RUNS = 12;

/** Runs the user's program for one hunt, and remembers every run. */
export class Lab {
  readonly catalogue: Catalogue<Described>;
  readonly family: InputFamily;
  readonly known: KnownMistakes;
  readonly own: OwnInput;
  readonly options: HuntOptions;
  /** What has been tried in the present manner, by input. */
  readonly attempts = new Map<string, Attempt>();
  /** Failing attempts that did not count against the program, each with the reason. */
  readonly excused = new Map<Attempt, 'unsteady' | 'unlike'>();
  manner: Manner;
  /** Inputs are filled up to the size of the user's own. */
  isPadded = false;
  runCount = 0;
  best?: Finding;

  private readonly runProgram: RunProgram;
  private readonly runs = new Map<string, Run>();
  private readonly confirmed = new Set<Run>();
  private stage = { doing: '', from: 0, to: 0, firstRun: 0 };
  private fraction = 0;

  constructor(own: OwnInput, runProgram: RunProgram, options: HuntOptions) {
    this.own = own;
    this.runProgram = runProgram;
    this.options = options;
    this.catalogue = CATALOGUES[own.day];
    this.family = this.catalogue.familyOf(own.cleanText);
    this.known = new KnownMistakes(this.catalogue.mistakes);
    const seconds = options.seconds ?? options.startSeconds ?? START_SECONDS;
    this.manner = { parts: [], match: options.match, seconds };
  }

  /** Starts a stage, which takes the progress bar on towards `to`. */
  begin(doing: string, to: number): void {
    this.stage = {
      doing,
      from: this.fraction,
      to: Math.max(to, this.fraction),
      firstRun: this.runCount,
    };
  }

  /** From now on, judges runs in this manner. */
  adopt(manner: Manner): void {
    this.manner = manner;
    this.attempts.clear();
    this.excused.clear();
  }

  /** Starts afresh, with the program's assertions turned off. */
  skipAssertions(): void {
    this.runs.clear();
    this.isPadded = false;
    this.adopt({ ...this.manner, parts: [], harmlessError: undefined, skipsAssertions: true });
  }

  /** Sets the time limit for tiny inputs by how long these runs took. */
  setPace(runs: Run[]): void {
    const { seconds, leastSeconds = LEAST_SECONDS } = this.options;
    const pace = max(runs, (run) => (run.ending === 'timed out' ? undefined : run.seconds));
    if (seconds !== undefined || pace === undefined) return;
    this.manner.seconds = Math.max(leastSeconds, Math.min(10 * pace, 3 * pace + 5));
  }

  /** The input for a clean text. It has the user's line ends, since the fault may lie in those. */
  inputFor(text: string): string {
    const lineEnd = this.own.text.includes('\r\n') ? '\r\n' : '\n';
    const padded = this.isPadded ? this.family.pad!(text) : text;
    return (
      padded.trimEnd().replaceAll('\n', lineEnd) + (this.own.text.endsWith('\n') ? lineEnd : '')
    );
  }

  /** Runs the program on a clean text, unless it has been run on that before. */
  async attempt(text: string, seconds = this.manner.seconds): Promise<Attempt> {
    const input = this.inputFor(text);
    if (!this.attempts.has(input)) {
      if (!this.runs.has(input)) this.runs.set(input, await this.run(input, seconds));
      this.attempts.set(input, { ...judge(input, this.runs.get(input)!, this.manner), text });
    }
    const attempt = this.attempts.get(input)!;
    // Padding makes one input of texts that differ only in blank tiles.
    if (text.length < attempt.text.length) attempt.text = text;
    return attempt;
  }

  /** Tries those of the texts that can be given the user's habits, for as long as time allows. */
  async *attemptEach(texts: string[], seconds?: number): AsyncGenerator<Attempt> {
    let spent = 0;
    for (const text of texts) {
      const adopted = this.family.adopt(text);
      if (adopted === undefined) continue;
      const attempt = await this.attempt(adopted, seconds);
      yield attempt;
      if ((spent += attempt.run.seconds) > BATCH_SECONDS) return;
    }
  }

  attemptOwn(): Promise<Attempt> {
    this.begin('Running it on your own input', this.fraction + 0.05);
    return this.attempt(this.own.cleanText, OWN_SECONDS);
  }

  /** A run that is not remembered, on exactly this input. */
  async trial(input: string, seconds = OWN_SECONDS): Promise<Trial> {
    return judge(input, await this.run(input, seconds), this.manner);
  }

  /** Whether a second run fails in just the same way. A hang gets more time to end. */
  async confirm(attempt: Attempt): Promise<boolean> {
    const { input, run, answers, text } = attempt;
    if (this.confirmed.has(run)) return true;
    if (this.excused.has(attempt)) return false;
    const again = await this.trial(
      input,
      3 * Math.max(this.manner.seconds, attempt.fault === 'hang' ? 0 : run.seconds),
    );
    const printsAlike = answers.every(
      ({ printed }, index) => printed === again.answers[index].printed,
    );
    if (failsAlike(attempt, again) && printsAlike) {
      this.confirmed.add(run);
      return true;
    }
    if (attempt.fault === 'hang') {
      // The machine was only busy.
      this.runs.set(input, again.run);
      this.attempts.set(input, { ...again, text });
    } else {
      this.excused.set(attempt, 'unsteady');
    }
    return false;
  }

  run(input: string, seconds: number): Promise<Run> {
    const { doing, from, to, firstRun } = this.stage;
    const stageRuns = this.runCount - firstRun;
    this.fraction = Math.min(1, from + ((to - from) * stageRuns) / (stageRuns + TYPICAL_RUNS));
    this.options.onProgress?.({
      doing,
      fraction: this.fraction,
      runs: this.runCount,
      best: this.best,
    });
    this.runCount++;
    return this.runProgram(input, this.options.seconds ?? seconds, this.manner.skipsAssertions);
  }
}
