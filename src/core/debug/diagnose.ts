import { sum } from 'd3-array';
import { openCase, type Case } from './catalogue.ts';
import type { Described, Mistake, Model, Part, ReportShare } from './mistake.ts';

export interface Suspect {
  mistake: Mistake<Described>;
  way: Described;
  /** Why the match may well be chance. Absent when the evidence is strong. */
  doubt?: string;
}

/** Below this, answers are so few that unrelated mistakes often share one. */
const SMALL_ANSWER = 100;
/** Slips of every kind land within this share of the right answer. */
const NEAR = 0.002;

/**
 * Known mistakes that give exactly `answer`. Empty when it is right, or when none does. A `weak`
 * match may be chance.
 * @throws InputError when the text is not a puzzle input.
 */
export function diagnose(
  text: string,
  part: Part,
  answer: number,
): { id: string; title: string; weak: boolean }[] {
  if (part !== 1 && part !== 2) throw new RangeError('The part must be the number 1 or 2.');
  if (typeof answer !== 'number') throw new TypeError('The answer must be a number.');
  const suspects = findSuspects(openCase(text, part), answer);
  return suspects.map(({ mistake: { id, title }, doubt }) => ({ id, title, weak: Boolean(doubt) }));
}

export function findSuspects(
  { catalogue: { mistakes }, model, right }: Case,
  answer: number,
  report?: ReportShare,
): Suspect[] {
  if (answer === right || !Number.isInteger(answer)) return [];
  const matches = mistakes.flatMap((mistake, index) => {
    const before = sum(mistakes.slice(0, index), mostTries);
    const total = sum(mistakes, mostTries);
    const way = findWay(mistake, model, answer, (tries) => report?.((before + tries) / total));
    return way ? [{ mistake, way }] : [];
  });
  const rivals = matches.filter(({ way }) => !way.isTwin).length;
  return matches.map((match) => ({
    ...match,
    doubt: match.mistake.isSweep
      ? 'Hundreds of variants of it were tried, so one may fit by chance.'
      : doubtAbout(answer, right, rivals),
  }));
}

function mostTries({ ways, isSweep }: Mistake<Described>): number {
  return isSweep ? Math.ceil(Math.log2(ways.length + 1)) : ways.length;
}

/** `report` hears how many ways have been tried, with the share that is done of the present one. */
export function findWay<Way>(
  { ways, isSweep }: Mistake<Way>,
  model: Model<Way>,
  answer: number,
  report: (tries: number) => void = () => {},
): Way | undefined {
  for (let [from, to, tries] = [0, ways.length, 0]; from < to; tries++) {
    report(tries);
    const next = isSweep ? (from + to) >> 1 : from;
    const printed = model.answer(ways[next], answer, (done) => report(tries + done));
    if (printed === answer) return ways[next];
    if (isSweep && printed > answer) to = next;
    else from = next + 1;
  }
  return undefined;
}

function doubtAbout(answer: number, right: number, matchCount: number): string | undefined {
  if (matchCount > 1) return 'More than one mistake gives this number.';
  if (right < SMALL_ANSWER) return 'On so small an input, many mistakes give the same number.';
  if (answer <= 1) return 'Many mistakes give so small a number.';
  if (Math.abs(answer - right) <= Math.max(5, right * NEAR)) {
    return 'Many other slips land this close to the right answer.';
  }
  return undefined;
}
