import { groups, least } from 'd3-array';
import { errorSignature } from './errors.ts';
import type { Attempt, Lab } from './Lab.ts';
import { failsAlike } from './trial.ts';
import type { SetAside } from './types.ts';

/** The failed runs that are not part of the verdict, by kind. */
export function listSetAside(lab: Lab, found?: Attempt): SetAside[] {
  const failed = [...lab.attempts.values()].filter((attempt) => {
    if (!attempt.fault) return false;
    if (attempt.fault === 'no answer' && lab.manner.parts.some(({ places }) => places.length === 0))
      return false;
    if (!found || lab.excused.has(attempt)) return true;
    return attempt.fault !== 'wrong answer' && !failsAlike(found, attempt);
  });
  const kindOf = (attempt: Attempt): string =>
    lab.excused.get(attempt) ??
    (attempt.fault === 'crash' ? errorSignature(attempt.run.errors) : attempt.fault!);
  return groups(failed, kindOf).map(([, attempts]) => {
    const { text, ...example } = least(attempts, ({ input }) => input.length)!;
    const inputs = attempts.length === 1 ? 'one input' : `${attempts.length} inputs`;
    const smallest = `${attempts.length === 1 ? '' : 'the smallest '}${lab.catalogue.describeSize(text)}`;
    return { why: `On ${inputs} (${smallest}), ${whatHappened(lab, attempts[0])}`, example };
  });
}

function whatHappened(lab: Lab, attempt: Attempt): string {
  if (lab.excused.get(attempt) === 'unsteady') {
    return 'it failed once, but a second run did not agree. It may depend on chance, such as the order of a set.';
  }
  switch (attempt.fault) {
    case 'crash':
      return `it crashed${attempt.error ? `: ${attempt.error}` : '.'}`;
    case 'hang':
      return 'it ran out of time.';
    case 'no answer':
      return 'it printed no answer.';
    default:
      return 'it was wrong, but it seems only to count on something that real inputs have.';
  }
}
