import { analyse } from '../core/analyse.ts';
import { compareOutput, rightOutput, type Subject } from '../core/debug/compare/compare.ts';
import type { Comparison } from '../core/debug/compare/output.ts';
import { explainAnswer, type Match, type ReportProgress } from '../core/debug/explain.ts';
import type { Part } from '../core/debug/mistake.ts';
import { describeInputError, InputError } from '../core/input/InputError.ts';
import { unpack, type Parcel } from './parcel.ts';
import { moved, serve } from './serve.ts';

const api = {
  explainAnswer: async (
    input: Parcel,
    part: Part,
    answer: number,
    report: ReportProgress,
  ): Promise<Match[]> => explainAnswer(await unpack(input), part, answer, report),
  rightOutput: async (input: Parcel, subject: Subject): Promise<string> =>
    rightOutput(analyse(await unpack(input)), subject),
  async compareOutput(input: Parcel, subject: Subject, output: string): Promise<Comparison> {
    try {
      return moved(compareOutput(analyse(await unpack(input)), subject, output));
    } catch (error) {
      // Only an error's message crosses to the page, so the place goes into it.
      throw error instanceof InputError ? new Error(describeInputError(error)) : error;
    }
  },
};

export type DiagnosisApi = typeof api;

serve(api);
