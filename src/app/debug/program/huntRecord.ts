// What the panel shows of a hunt, in the form in which it is saved.
import * as v from 'valibot';
import type { HuntResult, Manner } from '../../../core/debug/hunt/types.ts';
import type { Spot } from '../../../core/debug/mistake.ts';

const text = v.string();
const opaque = <Shape>(): v.GenericSchema<unknown, Shape> =>
  v.custom<Shape>((value) => typeof value === 'object' && value !== null);

const trialSchema = v.object({
  input: text,
  run: v.object({ output: text, errors: text }),
  answers: v.array(
    v.object({
      part: v.picklist([1, 2]),
      right: v.number(),
      printed: v.optional(v.number()),
      line: v.optional(text),
    }),
  ),
  fault: v.optional(v.picklist(['wrong answer', 'no answer', 'crash', 'hang'])),
});

export const huntRecordSchema = v.object({
  verdict: v.picklist(['faulty', 'right', 'untidy', 'unclear']),
  summary: text,
  notes: v.array(text),
  trial: trialSchema,
  /** The part that the program gets wrong. */
  part: v.optional(v.picklist([1, 2])),
  excerpt: v.optional(text),
  mistakes: v.array(
    v.object({
      id: text,
      title: text,
      explanation: text,
      fix: text,
      how: v.optional(text),
      evidence: text,
      weak: v.boolean(),
      spot: v.optional(opaque<Spot>()),
    }),
  ),
  setAside: v.array(v.object({ why: text, example: trialSchema })),
  manner: opaque<Manner>(),
  /** Tells the user's own input at the time from any other, and from itself once edited. */
  inputKey: text,
  /** The program has been edited since. */
  isStale: v.boolean(),
});

export type HuntRecord = v.InferOutput<typeof huntRecordSchema>;
export type ShownTrial = v.InferOutput<typeof trialSchema>;

export function recordOf(result: HuntResult, inputKey: string): HuntRecord {
  const { verdict, summary, notes, setAside, manner } = result;
  const common = { verdict, summary, notes, setAside, manner, inputKey, isStale: false };
  // Only a finding's input is shown. Any other may be the user's own, which is saved already.
  if (result.verdict !== 'faulty')
    return { ...common, trial: { ...result.trial, input: '' }, mistakes: [] };
  const { finding, mistakes } = result;
  // A program that always crashes has answered no part.
  const answers = finding.answers.length > 0 ? finding.answers : [finding.answer];
  return {
    ...common,
    trial: { ...finding, answers },
    part: finding.answer.part,
    excerpt: finding.excerpt,
    mistakes,
  };
}
