import { range } from 'd3-array';
import { openCase, type Case } from './catalogue.ts';
import { findSuspects } from './diagnose.ts';
import {
  nameMistake,
  type Described,
  type Mistake,
  type NamedMistake,
  type Part,
  type Spot,
} from './mistake.ts';
import type { TinyInput } from './pack.ts';

/** A mistake that gives exactly the user's number. */
export interface Match extends NamedMistake {
  /** Why the match may well be chance. Absent when the evidence is strong. */
  doubt?: string;
  spot: Spot;
  example: Example;
}

/** A tiny input that exposes a mistake. */
interface Example extends TinyInput, Described {
  wrong: number;
  spot: Spot;
}

export type ReportProgress = (fraction: number, doing: string) => void;

/** Of the progress bar; the rest is for making tiny inputs. */
const SEARCH_SHARE = 0.8;
/** Generated inputs to try a mistake on, before turning to the user's. */
const GENERATED_TRIES = 100;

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
  return suspects.map(({ mistake, way, doubt }, index): Match => {
    report?.(SEARCH_SHARE + ((1 - SEARCH_SHARE) * index) / suspects.length, 'Making a tiny input');
    return {
      ...nameMistake(mistake, way),
      doubt,
      spot: inquiry.model.locate(way, answer),
      example: exampleOf(inquiry, mistake, way),
    };
  });
}

function exampleOf(inquiry: Case, { special }: Mistake<Described>, way: Described): Example {
  const tinyWay = special?.way ?? way;
  const { text, first, asFile } = special ?? {
    text: smallestExposing(inquiry, way),
    asFile: false,
  };
  const { right, model } = openCase(text, inquiry.part);
  const wrong = model.answer(tinyWay);
  return {
    text,
    first,
    asFile,
    right,
    wrong,
    how: tinyWay.how,
    spot: model.locate(tinyWay, wrong),
  };
}

/** It keeps the habits of the user's input, so that their program fails on it for no other reason. */
function smallestExposing({ cleanText, part, catalogue }: Case, way: Described): string {
  const family = catalogue.familyOf(cleanText);
  const exposing = (text: string): string | undefined => {
    const adopted = family.adopt(text);
    if (adopted === undefined) return undefined;
    const { right, model } = openCase(adopted, part);
    return model.answer(way, right) === right ? undefined : adopted;
  };
  const start =
    catalogue.pack.find(exposing) ??
    range(GENERATED_TRIES).map(family.tiny).find(exposing) ??
    cleanText;
  let best = exposing(start) ?? cleanText;
  const shrinker = catalogue.shrink(best);
  for (let next = shrinker.next(); !next.done;) {
    const smaller = exposing(next.value);
    best = smaller ?? best;
    next = shrinker.next(smaller !== undefined);
  }
  return best;
}
