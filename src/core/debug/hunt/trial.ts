import { solve } from '../../solve.ts';
import { errorLine, errorSignature } from './errors.ts';
import { lineWith, readerOf } from './numbers.ts';
import type { Answer, Fault, Manner, Run, RunProgram, Trial } from './types.ts';

/** An input of any size may take this many times as long as a tiny one. */
const ANY_SIZE_FACTOR = 10;
/** A smaller number may well turn up in a program's output by chance. */
const UNMISTAKABLE = 100;

/**
 * Runs the program once on an input, and reads its answers as an earlier hunt learnt to.
 * @throws InputError when the text is not a puzzle input.
 */
export async function checkInput(
  input: string,
  runProgram: RunProgram,
  manner: Manner,
): Promise<Trial> {
  return judge(
    input,
    await runProgram(input, ANY_SIZE_FACTOR * manner.seconds, manner.skipsAssertions),
    manner,
  );
}

export function judge(input: string, run: Run, manner: Manner): Trial {
  const solution = solve(input);
  const hasAnswered =
    run.ending === 'finished' ||
    (run.ending === 'crashed' && errorSignature(run.errors) === manner.harmlessError);
  const read = readerOf(run, manner.match);
  const answers = manner.parts.map(({ part, places }): Answer => {
    const right = solution[`part${part}`];
    const numbers = places.flatMap((place) => read(place) ?? []);
    const hit = numbers.find(({ value, grouped }) => value === right || grouped === right);
    if (hit) return { part, right, printed: right, line: hit.line };
    // In output that is cut short, counting lines from the end finds the wrong one.
    if (!hasAnswered) return { part, right };
    // On a large input, lines of progress may have moved the answer from its place.
    const hasMoved = right >= UNMISTAKABLE && new Set(numbers).size !== 1;
    const line = hasMoved ? lineWith(run.output, right) : undefined;
    if (line !== undefined) return { part, right, printed: right, line };
    const miss = numbers.at(0);
    return miss
      ? { part, right, printed: miss.grouped ?? miss.value, line: miss.line }
      : { part, right };
  });
  if (run.ending === 'timed out') return { input, run, answers, fault: 'hang' };
  const error = run.ending === 'crashed' ? errorLine(run.errors) : undefined;
  return { input, run, answers, error, fault: hasAnswered ? faultIn(answers) : 'crash' };
}

function faultIn(answers: Answer[]): Fault | undefined {
  if (answers.some(isWrong)) return 'wrong answer';
  return answers.some(({ printed }) => printed === undefined) ? 'no answer' : undefined;
}

export function isWrong({ right, printed }: Answer): boolean {
  return printed !== undefined && printed !== right;
}

/** Whether `trial` fails as `lead` does: in the same part, or with the same error. */
export function failsAlike(lead: Trial, trial: Trial): boolean {
  if (trial.fault !== lead.fault) return false;
  if (lead.fault === 'crash')
    return errorSignature(trial.run.errors) === errorSignature(lead.run.errors);
  return lead.fault !== 'wrong answer' || isWrong(trial.answers[lead.answers.findIndex(isWrong)]);
}
