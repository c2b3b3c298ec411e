// What to say about a failing input.
import { solve } from '../../solve.ts';
import { nameMistake, type Part } from '../mistake.ts';
import { EXHAUSTION } from './errors.ts';
import { ENOUGH_WRONG, LONGEST_MODELLED, type Likeness, type Sample } from './KnownMistakes.ts';
import type { Attempt, Lab } from './Lab.ts';
import { isWrong } from './trial.ts';
import type { Finding, LikelyMistake } from './types.ts';

const MOST_NAMED = 3;
/** Larger inputs to run before naming a mistake. They tell look-alike mistakes apart. */
const FURTHER_INPUTS = 3;

const NEEDS_ROOM =
  'No tiny input failed in this way, so the fault needs room. Look for a limit on steps, a table or key that is too small, or an order of work that only a few inputs upset.';

export function findingOf(lab: Lab, { text, ...trial }: Attempt): Finding {
  const { answers, input } = trial;
  const part = lab.options.part ?? 1;
  const missing = answers.find(({ printed }) => printed === undefined);
  return {
    ...trial,
    fault: trial.fault!,
    answer: answers.find(isWrong) ?? missing ?? { part, right: solve(input)[`part${part}`] },
    size: lab.catalogue.describeSize(text) + (lab.isPadded ? ' with padding' : ''),
    excerpt: lab.isPadded ? text : undefined,
  };
}

/** Every answer to a part that the program has given so far. */
export function samplesOf(lab: Lab, part: Part): Sample[] {
  return [...lab.attempts.values()].flatMap(({ input, answers }) => {
    const printed = answers.find((answer) => answer.part === part)?.printed;
    return printed === undefined ? [] : { input, printed };
  });
}

export function summarise({ fault, answer, size, error, run }: Finding): string {
  switch (fault) {
    case 'wrong answer':
      return `Your program gets part ${answer.part} wrong on ${size}.`;
    case 'no answer':
      return `Your program prints no answer to part ${answer.part} on ${size}, nor on your own input.`;
    case 'crash':
      return `Your program crashes on ${size}, as it does on your own input${error ? `: ${error}` : '.'}`;
    case 'hang':
      return `Your program does not end on ${size}. It was stopped twice, after ${run.seconds.toPrecision(2)} s or more.`;
  }
}

/** The known mistakes that behave as the program does, with a note if they leave a doubt. */
export async function nameMistakes(
  lab: Lab,
  finding: Finding,
): Promise<{ mistakes: LikelyMistake[]; notes: string[] }> {
  const { part, printed } = finding.answer;
  const { known, family, own } = lab;
  const alike = (): Likeness[] =>
    known
      .alike(part, samplesOf(lab, part))
      .filter(({ way }) => known.answer(finding.input, part, way) === printed);
  if (finding.fault !== 'wrong answer' || alike().length === 0) return { mistakes: [], notes: [] };

  lab.begin('Comparing it with known mistakes', 1);
  for (const text of family.middling().slice(0, FURTHER_INPUTS)) {
    const adopted = family.adopt(text);
    if (adopted !== undefined) await lab.attempt(adopted);
  }
  const all = alike();
  const named = all.filter(({ isExact }) => isExact === all[0].isExact).slice(0, MOST_NAMED);
  const tried = samplesOf(lab, part).filter(({ input }) => input.length <= LONGEST_MODELLED).length;
  const mistakes = named.map(({ mistake, way, agreed, agreedWrong, isExact }): LikelyMistake => {
    const inputs = isExact ? `all ${tried}` : `${agreed} of the ${tried}`;
    return {
      ...nameMistake(mistake, way),
      evidence: `It gives your program’s answer on ${inputs} inputs tried, ${agreedWrong} of them wrong.`,
      weak: !isExact || agreedWrong < ENOUGH_WRONG,
      spot: known.caseOf(finding.input, part).model.locate(way, printed!),
    };
  });
  const sparesOwn =
    named.length > 0 &&
    own.cleanText.length <= LONGEST_MODELLED &&
    named.every(
      ({ way }) =>
        known.answer(own.cleanText, part, way) === known.caseOf(own.cleanText, part).right,
    );
  const notes = sparesOwn
    ? [
        'This mistake alone would not change the answer to your own input. If that is wrong, mend this and look again.',
      ]
    : [];
  return { mistakes, notes };
}

/** Hints at the cause that do not depend on a known mistake. */
export async function hintsFor(
  lab: Lab,
  { text, input, fault, error, run }: Attempt,
): Promise<string[]> {
  const isEndless =
    fault === 'hang' || (EXHAUSTION.test(error ?? '') && lab.catalogue.isTiny(text));
  if (isEndless) return [lab.catalogue.explainHang?.(text)].filter((hint) => hint !== undefined);

  if (EXHAUSTION.test(error ?? '')) {
    return [
      'It runs out of room only on a large input, so it may be right but recurse too deeply. Use a list of work to do, or raise the limit.',
    ];
  }

  const [other, change] = input.includes('\r')
    ? [input.replaceAll('\r', ''), 'with Unix line endings']
    : input.endsWith('\n')
      ? [input.trimEnd(), 'without its final newline']
      : [`${input}\n`, 'with a final newline'];
  const trial = await lab.trial(other, Math.max(lab.manner.seconds, 3 * run.seconds));
  if (!trial.fault)
    return [`It does not fail on the same input ${change}, so the fault is in reading the file.`];
  return lab.catalogue.isTiny(text) ? [] : [NEEDS_ROOM];
}
