// Looks for a failing input, from the cheapest inputs to the dearest, and makes it small.
import { least, range, sort } from 'd3-array';
import { findingOf, samplesOf } from './finding.ts';
import type { Attempt, Lab } from './Lab.ts';
import { failsAlike, isWrong } from './trial.ts';

const FIRST_GENERATED = 24;
/** Further generated inputs, for when the failing input will not shrink to a tiny one. */
const MORE_GENERATED = 200;
/** The most time for the runs of one batch of inputs. */
const BATCH_SECONDS = 15;
/** A middling input may take this many times as long as a tiny one. */
const MIDDLING_FACTOR = 10;
const MOST_SHRINK_RUNS = 1000;
/** Each smaller input that still hangs costs a whole time limit. */
const MOST_HANGS = { fromTiny: 3, fromLarge: 30 };

/** The smallest input found on which two runs fail alike. */
export async function findFailure(lab: Lab): Promise<Attempt | undefined> {
  for await (const lead of leads(lab)) {
    const found = await pursue(lab, lead);
    if (found) return found;
  }
  return undefined;
}

async function* leads(lab: Lab): AsyncGenerator<Attempt> {
  const { catalogue, family } = lab;
  const isTelling = ({ fault }: Attempt): boolean => fault === 'wrong answer' || fault === 'hang';

  lab.begin('Trying inputs that catch known mistakes', 0.3);
  const probes = catalogue.probes.filter((text) => family.adopt(text) === text);
  const wrong: Attempt[] = [];
  for await (const attempt of attemptEach(lab, [...catalogue.pack, ...probes])) {
    if (attempt.fault === 'hang') yield attempt;
    if (attempt.fault === 'wrong answer') wrong.push(attempt);
  }
  // Part 2 builds on part 1, so a fault in that is the one to mend first.
  yield* sort(
    wrong,
    ({ answers }) => answers.findIndex(isWrong),
    ({ text }) => text.length,
  );

  lab.begin('Trying generated tiny inputs', 0.5);
  for await (const attempt of attemptEach(lab, range(FIRST_GENERATED).map(family.tiny))) {
    if (isTelling(attempt)) yield attempt;
  }

  lab.begin('Trying larger inputs', 0.6);
  const { seconds } = lab.manner;
  for await (const attempt of attemptEach(lab, family.middling(), MIDDLING_FACTOR * seconds)) {
    if (isTelling(attempt)) yield attempt;
    if (attempt.run.seconds > 2 * seconds) break;
  }

  // A right program may crash on an input unlike any real one, so a crash counts only if the
  // user's own input gives it too.
  const own = await lab.attemptOwn();
  if (!own.fault) return;
  const alike = [...lab.attempts.values()].filter(
    (each) =>
      failsAlike(own, each) && !lab.excused.has(each) && family.adopt(each.text) === each.text,
  );
  yield (own.fault === 'hang' ? undefined : least(alike, ({ text }) => text.length)) ?? own;
}

/** Tries those of the texts that can be given the user's habits, for as long as time allows. */
async function* attemptEach(lab: Lab, texts: string[], seconds?: number): AsyncGenerator<Attempt> {
  let spent = 0;
  for (const text of texts) {
    const adopted = lab.family.adopt(text);
    if (adopted === undefined) continue;
    const attempt = await lab.attempt(adopted, seconds);
    yield attempt;
    if ((spent += attempt.run.seconds) > BATCH_SECONDS) return;
  }
}

/** The smallest input that fails as the lead does, or nothing if the lead does not hold up. */
async function pursue(lab: Lab, lead: Attempt): Promise<Attempt | undefined> {
  const { isTiny } = lab.catalogue;
  const isHang = lead.fault === 'hang';
  if (!isHang && !(await holdsUp(lab, lead))) return undefined;

  lab.begin('Making the failing input smaller', 0.9);
  const chain = await shrinkFrom(lab, lead);
  if (!isHang && !isTiny(chain.at(-1)!.text)) {
    const seeds = range(FIRST_GENERATED, FIRST_GENERATED + MORE_GENERATED);
    for await (const attempt of attemptEach(lab, seeds.map(lab.family.tiny))) {
      if (!failsAlike(lead, attempt) || !(await lab.confirm(attempt))) continue;
      chain.push(...(await shrinkFrom(lab, attempt)));
      break;
    }
  }

  for (const attempt of chain.toReversed()) {
    // On a larger input, a program may be merely slow, or its answer lost in a flood of output.
    if ((isHang || lead.fault === 'no answer') && !isSmall(lab, attempt)) return undefined;
    if (await holdsUp(lab, attempt)) return attempt;
  }
  return undefined;
}

function isSmall({ catalogue }: Lab, { text }: Attempt): boolean {
  return catalogue.probes.some((probe) => text.length <= probe.length);
}

/** Whether a second run agrees, and the fault is not one that only so small an input has. */
async function holdsUp(lab: Lab, attempt: Attempt): Promise<boolean> {
  if (!(await lab.confirm(attempt))) return false;
  const wrong = attempt.answers.find(isWrong);
  const spread = lab.family.spread?.(attempt.text);
  if (!wrong || spread === undefined || !isSmall(lab, attempt)) return true;
  if (lab.known.explains(wrong.part, samplesOf(lab, wrong.part))) return true;
  if (failsAlike(attempt, await lab.attempt(spread))) return true;
  lab.excused.set(attempt, 'unlike');
  return false;
}

/** The lead, and ever smaller inputs that fail alike. */
async function shrinkFrom(lab: Lab, lead: Attempt): Promise<Attempt[]> {
  const isHang = lead.fault === 'hang';
  const mostHangs = lab.catalogue.isTiny(lead.text) ? MOST_HANGS.fromTiny : MOST_HANGS.fromLarge;
  const lastRun = lab.runCount + MOST_SHRINK_RUNS;
  const chain = [lead];
  const mayFail = predictorFor(lab, lead);
  const shrinker = lab.catalogue.shrink(lead.text);
  for (let next = shrinker.next(); !next.done && lab.runCount < lastRun;) {
    const best = chain.at(-1)!;
    if (isHang && chain.length > mostHangs) break;
    if (!isHang) lab.best = findingOf(lab, best);
    const text = lab.family.adopt(next.value);
    const seconds = Math.max(lab.manner.seconds, isHang ? 0 : 3 * best.run.seconds);
    const attempt =
      text !== undefined && mayFail(text) ? await lab.attempt(text, seconds) : undefined;
    const stillFails =
      attempt !== undefined &&
      failsAlike(lead, attempt) &&
      (isHang || (await lab.confirm(attempt)));
    if (stillFails && attempt !== best) chain.push(attempt);
    next = shrinker.next(stillFails);
  }
  return chain;
}

/** If a known mistake has given every answer so far, inputs that it gets right need no run. */
function predictorFor(lab: Lab, lead: Attempt): (text: string) => boolean {
  const { known } = lab;
  const part = lead.answers.find(isWrong)?.part;
  if (part === undefined || !isSmall(lab, lead)) return () => true;
  const exact = known.alike(part, samplesOf(lab, part)).filter(({ isExact }) => isExact);
  return (text) => {
    const input = lab.inputFor(text);
    return (
      exact.length === 0 ||
      exact.some(({ way }) => known.answer(input, part, way) !== known.caseOf(input, part).right)
    );
  };
}
