// The verdicts that blame no input.
import { isGuess } from './claims.ts';
import { isAssertion } from './errors.ts';
import type { Lab } from './Lab.ts';
import type { Study } from './study.ts';
import type { Answer, HuntOptions, Trial } from './types.ts';

export const UNTIDY =
  'Your program is right on a tidied copy of your input, so the fault is in reading the file: look for a byte-order mark, blank lines, spaces or other text around the data.';

export const NOTHING_SMALLER =
  'Your program prints neither right answer for your input, and answers on no smaller one. If it counts on the size of the input, take that from the input instead.';

function quote(error?: string): string {
  return error ? `: ${error}` : '.';
}

export function describeRight(answers: Answer[]): string {
  return answers.length === 1
    ? `Your program is right on your real input, for part ${answers[0].part}. Only that part was checked.`
    : 'Your program is right on your real input, for both parts.';
}

export function describeIndifference({ run, error }: Trial): string {
  if (run.ending === 'timed out') {
    return 'Your program did not end in time on a small input, nor on an empty one. It may be reading another file, waiting for something, or still being built.';
  }
  if (run.ending === 'crashed') {
    const advice = isAssertion(error)
      ? ' (if that is a check on the example, take it out for now)'
      : '';
    return `Your program fails in the same way whatever input it is given${advice}${quote(error)}`;
  }
  return run.output.trim() === ''
    ? 'Your program printed nothing, on three different inputs.'
    : 'Your program’s output does not follow its input: it printed the same for three different ones. It may be reading another file, or hold its input in its source.';
}

export function describeNoAnswer({ part, match, place }: HuntOptions): string {
  if (place)
    return 'The number that you chose is not printed for every input, or changes from run to run.';
  const numbers =
    match === undefined ? 'No number that your program prints' : 'No match of the pattern';
  return `${numbers} follows the answer to ${part === undefined ? 'either part' : `part ${part}`} from one input to the next.`;
}

export function describeAssertion({ error }: Trial): string {
  return `An assertion stops your program on every input. If it checks for one particular answer, take it out${quote(error)}`;
}

export function describeSkipped({ error }: Trial): string {
  return `An assertion stopped your program on every input, so it was run with assertions off. The one that failed said${quote(error)}`;
}

/** For a failure on the user's own input that did not hold up. */
export function describeUnclear({ fault, run }: Trial): string {
  if (fault === 'hang') {
    return `Your program did not end on your own input in ${Math.round(run.seconds)} s, and no tiny input makes it hang. It may only be slow.`;
  }
  return fault === 'no answer'
    ? 'Your program answers on small inputs, but no answer was found in its output for your own.'
    : 'Your program failed on your own input, but a second run did not agree with the first. It may depend on chance, such as the order of a set.';
}

export function notesOn(
  { isPadded, options }: Lab,
  { answers, harmlessError, trials }: Study,
): string[] {
  const notes = answers
    .filter((claim) => isGuess(claim) && !options.place)
    .map(
      ({ part }) =>
        `No number in the output was often right for part ${part}, so check that the line shown is your answer to that part.`,
    );
  if (isPadded) {
    notes.push(
      'Your program needs a grid of full size, so small ones were padded with blank tiles on the right and below.',
    );
  }
  if (harmlessError !== undefined) {
    const { error } = trials.find(({ fault }) => fault === 'crash')!;
    notes.push(
      `Your program ends with an error after it has answered, which was overlooked${quote(error)}`,
    );
  }
  return notes;
}
