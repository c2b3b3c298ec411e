import { analyse } from '../core/analyse.ts';
import type { Day } from '../core/days.ts';
import { compareOutput, rightOutput, type Subject } from '../core/debug/compare/compare.ts';
import type { Comparison } from '../core/debug/compare/output.ts';
import { explainAnswer, type ReportProgress } from '../core/debug/explain.ts';
import { hunt } from '../core/debug/hunt/hunt.ts';
import { checkInput } from '../core/debug/hunt/trial.ts';
import type { HuntOptions, HuntProgress, RunProgram } from '../core/debug/hunt/types.ts';
import { tinyPack } from '../core/debug/pack.ts';
import { describeInputError, InputError } from '../core/input/InputError.ts';
import { sampleText } from '../core/samples.ts';
import { solve } from '../core/solve.ts';
import { serve } from './serve.ts';

/** The sandbox builds nothing, and its clock starts only with the program. */
const TIME_LIMITS = { startSeconds: 3, leastSeconds: 0.3 };

function dayOf(text: string): Day | undefined {
  try {
    return solve(text).day;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const api = {
  explainAnswer,
  tinyPack,
  checkInput,
  hunt: (input: string, run: RunProgram, report: ReportProgress, options: HuntOptions) =>
    hunt(input, run, {
      ...TIME_LIMITS,
      ...options,
      onProgress: ({ fraction, doing }: HuntProgress) => report(fraction, doing),
    }),
  example: (day: Day): string => sampleText(day, 'example'),
  /** Whose input each text is, if it is one. */
  daysOf: (texts: string[]): (Day | undefined)[] => texts.map(dayOf),
  rightOutput: (input: string, subject: Subject): string => rightOutput(analyse(input), subject),
  compareOutput(input: string, subject: Subject, output: string): Comparison {
    try {
      return compareOutput(analyse(input), subject, output);
    } catch (error) {
      // Only an error's message crosses to the page, so the place goes into it.
      throw error instanceof InputError ? new Error(describeInputError(error)) : error;
    }
  },
};

export type DiagnosisApi = typeof api;

serve(api);
