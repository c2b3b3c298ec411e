// The first runs, which show whether the program reads what it is given, and how it answers.
import { greatest, group, sum } from 'd3-array';
import { isGuess, type Claim } from './claims.ts';
import { errorSignature } from './errors.ts';
import type { Attempt, Lab } from './Lab.ts';
import { learn, type Learnt } from './learn.ts';
import { nameNumbers } from './numbers.ts';
import type { Run, Trial } from './types.ts';

export interface Study extends Learnt {
  trials: Attempt[];
  /** The signature of an error that ends the program after it has answered. */
  harmlessError?: string;
}

const ENOUGH_TRIALS = 3;
/** A padded input may take this many times as long as a tiny one. */
const PADDED_FACTOR = 10;
/** A program that is right this often has no fixed size. */
const SOMETIMES = 0.5;

const finishes = ({ run }: Trial): boolean => run.ending === 'finished';

/** The first trial, if the program does the very same with two other inputs. */
export async function findIndifference(lab: Lab): Promise<Attempt | undefined> {
  const [probe, example, third] = lab.catalogue.probes;
  const first = await lab.attempt(probe);
  lab.setPace([first.run]);
  const gist = ({ ending, output, errors }: Run): string => {
    const streams = [output, errors].map((text) => [
      ...nameNumbers(text, lab.options.match).values(),
    ]);
    const values = streams.flat(2).map(({ value }) => value);
    return [ending, ending === 'crashed' && errorSignature(errors), ...values].join();
  };

  // A bug may well crash on every puzzle, but an empty input would make it crash elsewhere.
  const second = finishes(first)
    ? (await lab.attempt(example)).run
    : await lab.run('', lab.manner.seconds);
  if (first.run.ending === 'timed out') lab.setPace([second]);
  if (gist(second) !== gist(first.run)) return undefined;
  if (first.run.ending === 'timed out') return first;

  // It may be turning away inputs of the wrong size.
  const { pad } = lab.family;
  const small = pad?.(third) ?? (finishes(first) ? third : undefined);
  const last = await (small
    ? lab.attempt(small, PADDED_FACTOR * lab.manner.seconds)
    : lab.attemptOwn());
  return gist(last.run) === gist(first.run) ? first : undefined;
}

/** Learns from small inputs, and pads them from now on if the program needs that. */
export async function study(lab: Lab): Promise<Study> {
  const plain = await studyProbes(lab);
  if (!lab.family.pad || !mayHaveFixedSize(lab, plain)) return plain;

  const { seconds } = lab.manner;
  lab.isPadded = true;
  lab.manner.seconds *= PADDED_FACTOR;
  const padded = await studyProbes(lab);
  if (merit(padded) > merit(plain)) return padded;
  lab.isPadded = false;
  lab.manner.seconds = seconds;
  return plain;
}

function mayHaveFixedSize({ catalogue, known }: Lab, { answers, trials }: Study): boolean {
  const finished = trials.filter(finishes);
  const { fixedSizeWay } = catalogue;
  const actsFixed = ({ part, rightShare, column }: Claim): boolean =>
    fixedSizeWay !== undefined &&
    rightShare < 1 &&
    finished.every(
      ({ input }, index) => known.answer(input, part, fixedSizeWay) === column.values[index],
    );
  const isOnTrack = answers.some(({ rightShare, isKnown }) => isKnown || rightShare >= SOMETIMES);
  return !isOnTrack || finished.length < ENOUGH_TRIALS || answers.some(actsFixed);
}

/** How much sense a study made of the program: 0 for none, and more as its answers come nearer. */
function merit({ answers }: Study): number {
  return sum(answers, ({ rightShare, isKnown, distance }) => {
    if (rightShare === 1) return 5;
    if (isKnown) return 4;
    return rightShare >= SOMETIMES ? 3 : distance < 1 ? 2 : 1;
  });
}

async function studyProbes(lab: Lab): Promise<Study> {
  const { probes, pack } = lab.catalogue;
  const spares = lab.isPadded ? [] : pack.flatMap((text) => lab.family.adopt(text) ?? []);
  const trials: Attempt[] = [];
  for (const text of [...probes, ...spares]) {
    const hangs = trials.filter(({ fault }) => fault === 'hang').length;
    const finished = trials.filter(finishes).length;
    if (hangs >= 2 || (trials.length >= probes.length && finished >= ENOUGH_TRIALS)) break;
    trials.push(await lab.attempt(text));
  }
  // The first run may have had to build the program.
  lab.setPace(trials.slice(1).map(({ run }) => run));

  const finished = trials.filter(finishes);
  const fromFinished = await learnSteadily(lab, finished);
  if (finished.length >= ENOUGH_TRIALS && fromFinished.answers.length > 0)
    return settleGuesses(lab, { ...fromFinished, trials }, spares);

  // A check of the answer, or a wait for a key, may end the program after it has answered.
  const crashed = trials.filter(({ fault }) => fault === 'crash');
  const byError = group(crashed, ({ run }) => errorSignature(run.errors));
  const [harmlessError, alike = []] = greatest(byError, ([, each]) => each.length) ?? [];
  const answers =
    alike.length < ENOUGH_TRIALS
      ? []
      : learn(alike, lab.known, lab.options).answers.filter((claim) => !isGuess(claim));
  return answers.length > fromFinished.answers.length
    ? { answers, trials, harmlessError }
    : { ...fromFinished, trials };
}

/** A program that is wrong on most probes is often right on tiny inputs, which then show its part. */
async function settleGuesses(lab: Lab, guessed: Study, tiny: string[]): Promise<Study> {
  if (!guessed.answers.some(isGuess)) return guessed;
  const attempts = new Set(guessed.trials);
  for await (const attempt of lab.attemptEach(tiny)) {
    attempts.add(attempt);
    if (attempt.fault === 'hang') break;
  }
  const trials = [...attempts];
  const learnt = learn(trials.filter(finishes), lab.known, lab.options);
  return learnt.answers.length === guessed.answers.length ? { ...learnt, trials } : guessed;
}

/** Before it takes a guess, repeats some runs: a bare timing can pass for a wrong answer. */
async function learnSteadily(lab: Lab, trials: Trial[]): Promise<Learnt> {
  if (trials.length < 2) return { answers: [] };
  const learnt = learn(trials, lab.known, lab.options);
  if (!learnt.answers.some(isGuess)) return learnt;
  const repeats: Trial[] = [];
  for (const { input } of trials.slice(0, ENOUGH_TRIALS))
    repeats.push(await lab.trial(input, lab.manner.seconds));
  return learn([...trials, ...repeats.filter(finishes)], lab.known, lab.options);
}
