import { range } from 'd3-array';
import { generateGrid } from '../beams/generate.ts';
import { generateBricks } from '../bricks/generate.ts';
import { solve } from '../solve.ts';
import { openCase, type Case } from './catalogue.ts';
import { findSuspects } from './diagnose.ts';
import type { Described, Part, Spot } from './mistake.ts';
import { shrink, type Candidate } from './shrink/shrink.ts';

/** A mistake that gives exactly the user's number. */
export interface Match extends Described {
  id: string;
  title: string;
  explanation: string;
  fix: string;
  /** Why the match may well be chance. Absent when the evidence is strong. */
  doubt?: string;
  spot: Spot;
  example: Example;
}

/** A tiny input that exposes a mistake. */
interface Example extends Described {
  text: string;
  right: number;
  wrong: number;
  spot: Spot;
}

export type ReportProgress = (fraction: number, doing: string) => void;

/** Of the progress bar; the rest is for making tiny inputs. */
const SEARCH_SHARE = 0.8;
/** Below this, answers are so few that unrelated mistakes often share one. */
const SMALL_ANSWER = 100;
/** Slips of every kind land within this share of the right answer. */
const NEAR = 0.002;
/** Generated inputs to try a mistake on, before turning to the user's. */
const SMALL_INPUTS = 30;

/** What `diagnose` finds, with all that helps to confirm and mend it. */
export function explainAnswer(
  text: string,
  part: Part,
  answer: number,
  report?: ReportProgress,
): Match[] {
  const inquiry = openCase(text, part);
  const suspects = findSuspects(inquiry, answer, (done) =>
    report?.(done * SEARCH_SHARE, 'Trying known mistakes'),
  );
  return suspects.map(({ mistake, way }, index): Match => {
    const { id, title, explanation, fix, sweep } = mistake;
    report?.(SEARCH_SHARE + ((1 - SEARCH_SHARE) * index) / suspects.length, 'Making a tiny input');
    return {
      id,
      title,
      explanation,
      fix,
      how: way.how,
      doubt: sweep
        ? 'Hundreds of variants of it were tried, so one may fit by chance.'
        : doubtAbout(answer, inquiry.right, suspects.length),
      spot: inquiry.model.locate(way),
      example: tinyExample(inquiry, sweep?.tinyWay ?? way),
    };
  });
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

function tinyExample({ day, cleanText, part, catalogue }: Case, way: Described): Example {
  const exposes = ({ text, right }: Candidate): boolean =>
    catalogue.model(text, part).answer(way, right) !== right;
  const candidate = (text: string): Candidate => ({ text, right: solve(text)[`part${part}`] });
  // Shrinking a small input is much quicker, but some mistakes show only on the user's own.
  const small = range(SMALL_INPUTS).map((seed) => candidate(smallInput(day, seed)));
  let best =
    small.find((each) => each.text.length < cleanText.length && exposes(each)) ??
    candidate(cleanText);
  const shrinker = shrink(day, best.text, part);
  for (let next = shrinker.next(); !next.done;) {
    const isWrong = exposes(next.value);
    if (isWrong) best = next.value;
    next = shrinker.next(isWrong);
  }
  const model = catalogue.model(best.text, part);
  return { ...best, wrong: model.answer(way), how: way.how, spot: model.locate(way) };
}

function smallInput(day: Case['day'], seed: number): string {
  return day === 16
    ? generateGrid({ width: 24, height: 24, seed })
    : generateBricks({ count: 60, width: 4, depth: 4, seed });
}
