import { analyse } from '../core/analyse.ts';
import { compareOutput, rightOutput, type Subject } from '../core/diagnose/compare/compare.ts';
import type { Comparison } from '../core/diagnose/compare/output.ts';
import { explainAnswer } from '../core/diagnose/explain.ts';
import { describeInputError, InputError } from '../core/input/InputError.ts';
import { moved, serve } from './serve.ts';

const api = {
  explainAnswer,
  rightOutput: (text: string, subject: Subject): string => rightOutput(analyse(text), subject),
  compareOutput(text: string, subject: Subject, output: string): Comparison {
    try {
      return moved(compareOutput(analyse(text), subject, output));
    } catch (error) {
      // Only an error's message crosses to the page, so the place goes into it.
      throw error instanceof InputError ? new Error(describeInputError(error)) : error;
    }
  },
};

export type DiagnosisApi = typeof api;

serve(api);
