import { startAnalysis } from '../../analyse.ts';
import { PARTS } from '../mistake.ts';
import type { Claim } from './claims.ts';
import { isAssertion } from './errors.ts';
import { findingOf, hintsFor, nameMistakes, summarise } from './finding.ts';
import { Lab, type Attempt } from './Lab.ts';
import { findFailure } from './search.ts';
import { listSetAside } from './setAside.ts';
import { findIndifference, study, type Study } from './study.ts';
import { judge } from './trial.ts';
import type { HuntOptions, HuntReport, HuntResult, Manner, RunProgram, Trial } from './types.ts';
import {
  describeAssertion,
  describeIndifference,
  describeNoAnswer,
  describeRight,
  describeSkipped,
  describeUnclear,
  notesOn,
  NOTHING_SMALLER,
  UNTIDY,
} from './wording.ts';

/**
 * Finds a tiny input on which a program fails, and names its mistake if it is a known one. `text`
 * is the user's own input: tiny ones keep its habits, and it is tried only if those give no verdict.
 * @throws InputError when the text is not a puzzle input.
 */
export async function hunt(
  text: string,
  runProgram: RunProgram,
  options: HuntOptions = {},
): Promise<HuntResult> {
  if (options.part !== undefined && !PARTS.includes(options.part))
    throw new RangeError('The part must be the number 1 or 2.');
  const { day, cleanText = text } = startAnalysis(text).answers;
  const lab = new Lab({ day, text, cleanText }, runProgram, options);
  const result = await examine(lab);
  if (result.verdict !== 'unclear' || !isAssertion(result.trial.error)) return result;

  // Many programs first check themselves on the example, and a faulty one gets no further.
  lab.skipAssertions();
  const again = await examine(lab);
  return again.verdict === 'unclear'
    ? { ...result, runs: lab.runCount }
    : { ...again, notes: [describeSkipped(result.trial), ...again.notes] };
}

async function examine(lab: Lab): Promise<HuntResult> {
  lab.begin('Learning how your program answers', 0.15);
  const indifferent = await findIndifference(lab);
  if (indifferent) {
    lab.attempts.clear();
    return conclude(lab, 'unclear', indifferent, describeIndifference(indifferent));
  }
  const studied = await study(lab);
  const notes = notesOn(lab, studied);
  const [manner, ...stricter] = mannersToTry(lab, studied);
  const result = await huntIn(lab, manner, studied, notes);
  for (const each of result.verdict === 'right' ? stricter : []) {
    const further = await huntIn(lab, each, studied, []);
    if (further.verdict === 'faulty') return further;
  }
  return { ...result, runs: lab.runCount };
}

/** First the parts that the program plainly answers, and if those are right, what else looks odd. */
function mannersToTry({ manner, options }: Lab, { answers, idle, harmlessError }: Study): Manner[] {
  const judging = (claims: Claim[]): Manner => ({
    ...manner,
    harmlessError,
    parts: claims.map(({ part, column: { places } }) => ({ part, places })),
  });
  const manners = [judging(answers)];
  if (idle && answers.length > 0) manners.push(judging([idle]));
  const mayHidePart = options.part === undefined && answers.length < PARTS.length;
  if (
    mayHidePart &&
    harmlessError &&
    /^\p{L}/u.test(harmlessError) &&
    !isAssertion(harmlessError)
  ) {
    const unanswered = PARTS.filter((part) => part !== answers[0].part);
    manners.push({ ...manner, parts: unanswered.map((part) => ({ part, places: [] })) });
  }
  return manners;
}

async function huntIn(
  lab: Lab,
  manner: Manner,
  { trials }: Study,
  notes: string[],
): Promise<HuntResult> {
  lab.adopt(manner);
  const probed: Attempt[] = [];
  for (const { text } of trials) probed.push(await lab.attempt(text));
  if (manner.parts.length === 0 && probed.every(({ fault }) => !fault)) {
    return conclude(lab, 'unclear', probed[0], describeNoAnswer(lab.options));
  }
  const found = await findFailure(lab);
  return found ? blame(lab, found, notes) : acquit(lab, notes);
}

async function blame(lab: Lab, found: Attempt, notes: string[]): Promise<HuntResult> {
  const [, example] = lab.catalogue.probes;
  const others = [...lab.attempts.values()].filter(({ text }) => text !== example);
  if (isAssertion(found.error) && others.every((each) => each.fault === 'crash')) {
    lab.attempts.clear();
    return conclude(lab, 'unclear', found, describeAssertion(found));
  }
  const finding = (lab.best = findingOf(lab, found));
  const named = await nameMistakes(lab, finding);
  const hints = await hintsFor(lab, found);
  return {
    ...reportOf(lab, summarise(finding), [...hints, ...named.notes, ...notes], found),
    verdict: 'faulty',
    finding,
    mistakes: named.mistakes,
  };
}

/** No failing input has held up, so the user's own input decides. */
async function acquit(lab: Lab, notes: string[]): Promise<HuntResult> {
  const own = await lab.attemptOwn();
  if (own.fault) return conclude(lab, 'unclear', own, describeUnclear(own), notes);
  if (own.answers.length === 0) {
    // It answered on no smaller input, so there was nothing to learn from.
    const parts = PARTS.filter((part) => (lab.options.part ?? part) === part).map((part) => ({
      part,
      places: [],
    }));
    const trial = judge(own.input, own.run, { ...lab.manner, parts });
    const answers = trial.answers.filter(({ printed }) => printed !== undefined);
    return answers.length > 0
      ? conclude(lab, 'right', { ...own, answers }, describeRight(answers), notes)
      : conclude(lab, 'unclear', own, NOTHING_SMALLER, notes);
  }
  const { text } = lab.own;
  if (text !== own.input && (await lab.trial(text)).fault) {
    const again = await lab.trial(text);
    if (again.fault) return conclude(lab, 'untidy', again, UNTIDY, notes);
  }
  return conclude(lab, 'right', own, describeRight(own.answers), notes);
}

function conclude(
  lab: Lab,
  verdict: 'right' | 'untidy' | 'unclear',
  { input, run, answers, fault, error }: Trial,
  summary: string,
  notes: string[] = [],
): HuntResult {
  return {
    ...reportOf(lab, summary, notes),
    verdict,
    trial: { input, run, answers, fault, error },
  };
}

function reportOf(lab: Lab, summary: string, notes: string[], found?: Attempt): HuntReport {
  const { own, runCount, manner } = lab;
  return {
    day: own.day,
    summary,
    notes,
    runs: runCount,
    setAside: listSetAside(lab, found),
    manner,
  };
}
