// From a failing input to the smallest one that holds up.
import { range } from 'd3-array';
import { EXHAUSTION } from './errors.ts';
import { findingOf, samplesOf } from './finding.ts';
import { ENOUGH_WRONG } from './KnownMistakes.ts';
import type { Attempt, Lab } from './Lab.ts';
import { failsAlike, isWrong } from './trial.ts';

/** Generated inputs to try when the failing input will not shrink to a tiny one. */
const GENERATED = 200;
const MOST_SHRINK_RUNS = 600;
/** A fault that comes with the number of steps will not shrink far. */
const MOST_RUNS_FOR_LIMIT = 60;
/** Each smaller input that still hangs costs a whole time limit. */
const MOST_HANGS = { fromTiny: 3, fromLarge: 30 };

/** The smallest input that fails as the lead does, or nothing if the lead does not hold up. */
export async function pursue(lab: Lab, lead: Attempt): Promise<Attempt | undefined> {
  const isHang = lead.fault === 'hang';
  if (!isHang && !(await holdsUp(lab, lead))) return undefined;

  lab.begin('Making the failing input smaller', 0.9);
  const winding = isHang || isSmall(lab, lead) ? undefined : await leastWinding(lab, lead);
  const meetsLimit = winding !== undefined || isExhausted(lead);
  const chain = await shrinkFrom(
    lab,
    winding ?? lead,
    meetsLimit ? MOST_RUNS_FOR_LIMIT : MOST_SHRINK_RUNS,
  );
  if (!isHang && !meetsLimit && !lab.catalogue.isTiny(chain.at(-1)!.text)) {
    const texts = range(GENERATED)
      .map(lab.family.tiny)
      .filter(predictorFor(lab, lead) ?? Boolean);
    for await (const attempt of lab.attemptEach(texts)) {
      if (!failsAlike(lead, attempt) || !(await holdsUp(lab, attempt))) continue;
      chain.push(...(await shrinkFrom(lab, attempt, MOST_SHRINK_RUNS)));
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

/** For a limit on steps or on depth: the smallest winding input that fails alike, found by halving. */
async function leastWinding(lab: Lab, lead: Attempt): Promise<Attempt | undefined> {
  const texts = (lab.family.winding?.() ?? []).filter(({ length }) => length < lead.text.length);
  let least: Attempt | undefined;
  // The largest comes first. If that passes, as it does for most faults, the search is over.
  for (let [from, to] = [0, texts.length], at = to - 1; from < to; at = (from + to) >> 1) {
    const attempt = await lab.attempt(
      texts[at],
      Math.max(lab.manner.seconds, 3 * lead.run.seconds),
    );
    if (failsAlike(lead, attempt)) [least, to] = [attempt, at];
    else from = at + 1;
  }
  return least && (await lab.confirm(least)) ? least : undefined;
}

function isExhausted({ error = '' }: Attempt): boolean {
  return EXHAUSTION.test(error);
}

function isSmall({ catalogue }: Lab, { text }: Attempt): boolean {
  return catalogue.probes.some((probe) => text.length <= probe.length);
}

/** Whether a second run agrees, and the fault is not one that only so small an input has. */
async function holdsUp(lab: Lab, attempt: Attempt): Promise<boolean> {
  if (!(await lab.confirm(attempt))) return false;
  const wrong = attempt.answers.find(isWrong);
  const { spread } = lab.family;
  if (!wrong || !spread || !isSmall(lab, attempt)) return true;
  const own = lab.attempts.get(lab.inputFor(lab.own.cleanText));
  const isReal =
    (own !== undefined && failsAlike(attempt, own)) ||
    lab.known.explains(wrong.part, samplesOf(lab, wrong.part)) ||
    failsAlike(attempt, await lab.attempt(spread(attempt.text)));
  if (isReal) lab.excused.delete(attempt);
  else lab.excused.set(attempt, 'unlike');
  return isReal;
}

/** The lead, and ever smaller inputs that fail alike. */
async function shrinkFrom(lab: Lab, lead: Attempt, mostRuns: number): Promise<Attempt[]> {
  const isHang = lead.fault === 'hang';
  const mostHangs = lab.catalogue.isTiny(lead.text) ? MOST_HANGS.fromTiny : MOST_HANGS.fromLarge;
  const lastRun = lab.runCount + mostRuns;
  const chain = [lead];
  let mayFail = predictorFor(lab, lead);

  async function stillFails(text: string | undefined): Promise<boolean> {
    if (text === undefined || mayFail?.(text) === false) return false;
    const best = chain.at(-1)!;
    const attempt = await lab.attempt(
      text,
      Math.max(lab.manner.seconds, isHang ? 0 : 3 * best.run.seconds),
    );
    if (!failsAlike(lead, attempt) || (!isHang && !(await lab.confirm(attempt)))) return false;
    if (attempt !== best) chain.push(attempt);
    mayFail = predictorFor(lab, attempt);
    return true;
  }

  const shrinker = lab.catalogue.shrink(lead.text);
  for (let next = shrinker.next(); !next.done && lab.runCount < lastRun;) {
    if (isHang && chain.length > mostHangs) break;
    if (!isHang) lab.best = findingOf(lab, chain.at(-1)!);
    next = shrinker.next(await stillFails(lab.family.adopt(next.value)));
  }
  return chain;
}

/** If a known mistake has given every answer so far, inputs that it gets right need no run. */
function predictorFor(lab: Lab, failing: Attempt): ((text: string) => boolean) | undefined {
  const { known } = lab;
  const part = failing.answers.find(isWrong)?.part;
  if (part === undefined) return undefined;
  // A chance match can do no harm to an input that is tiny already.
  const leastWrong = lab.catalogue.isTiny(failing.text) ? 1 : ENOUGH_WRONG;
  const exact = known
    .alike(part, samplesOf(lab, part))
    .filter(({ isExact, agreedWrong }) => isExact && agreedWrong >= leastWrong);
  if (exact.length === 0) return undefined;
  return (text) => {
    const input = lab.inputFor(text);
    return exact.some(
      ({ way }) => known.answer(input, part, way) !== known.caseOf(input, part).right,
    );
  };
}
