// Looks for a failing input, from the cheapest inputs to the dearest.
import { least, range, sort } from 'd3-array';
import type { Attempt, Lab } from './Lab.ts';
import { pursue } from './pursue.ts';
import { failsAlike, isWrong } from './trial.ts';

const GENERATED = 24;
/** A middling input may take this many times as long as a tiny one. */
const MIDDLING_FACTOR = 10;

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
  for await (const attempt of lab.attemptEach([...catalogue.pack, ...probes])) {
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
  for await (const attempt of lab.attemptEach(range(GENERATED).map(family.tiny))) {
    if (isTelling(attempt)) yield attempt;
  }

  lab.begin('Trying larger inputs', 0.6);
  const { seconds } = lab.manner;
  for await (const attempt of lab.attemptEach(family.middling(), MIDDLING_FACTOR * seconds)) {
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
