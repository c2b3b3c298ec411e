import { greatest, sort } from 'd3-array';
import { openCase, type Case } from '../catalogue.ts';
import { findWay } from '../diagnose.ts';
import type { Described, Mistake, Part } from '../mistake.ts';

/** What a program printed for an input. */
export interface Sample {
  input: string;
  printed: number;
}

/** How like a program one way of making a mistake behaves. */
export interface Likeness {
  mistake: Mistake<Described>;
  way: Described;
  /** Samples on which the two agree, of all and of those where the program is wrong. */
  agreed: number;
  agreedWrong: number;
  isExact: boolean;
}

/** Of the program's wrong answers, the share that a mistake must give to be worth naming. */
const LEAST_AGREEMENT = 0.75;
/** Fewer wrong answers than this may agree with a mistake by chance. */
export const ENOUGH_WRONG = 3;
/** A real input is shorter. The models would take seconds on a much longer one. */
export const LONGEST_MODELLED = 50_000;

/** Compares a program's answers with those of each known mistake. */
export class KnownMistakes {
  private readonly mistakes: Mistake<Described>[];
  private readonly cases = new Map<string, Case & { answers: Map<Described, number> }>();

  constructor(mistakes: Mistake<Described>[]) {
    this.mistakes = mistakes;
  }

  /** The mistakes that give all or nearly all of the program's answers, the most alike first. */
  alike(part: Part, all: Sample[]): Likeness[] {
    const samples = all.filter(({ input }) => input.length <= LONGEST_MODELLED);
    const wrong = samples.filter(
      ({ input, printed }) => printed !== this.caseOf(input, part).right,
    );
    if (wrong.length === 0) return [];
    const mostMisses = Math.floor((1 - LEAST_AGREEMENT) * wrong.length);

    const countMisses = (way: Described, among: Sample[]): number => {
      let misses = 0;
      for (const { input, printed } of among) {
        if (this.answer(input, part, way) !== printed && ++misses > mostMisses) break;
      }
      return misses;
    };
    const compare = (mistake: Mistake<Described>, way: Described): Likeness[] => {
      const wrongMisses = countMisses(way, wrong);
      const misses = wrongMisses > mostMisses ? Infinity : countMisses(way, samples);
      if (misses > mostMisses) return [];
      const [agreed, agreedWrong] = [samples.length - misses, wrong.length - wrongMisses];
      return [{ mistake, way, agreed, agreedWrong, isExact: misses === 0 }];
    };
    const likenesses = this.mistakes.flatMap((mistake) => {
      const ways = mistake.isSweep ? this.sweep(mistake, part, wrong[0]) : mistake.ways;
      return (
        greatest(
          ways.flatMap((way) => compare(mistake, way)),
          ({ agreed }) => agreed,
        ) ?? []
      );
    });
    return sort(
      likenesses,
      ({ agreed }) => -agreed,
      ({ way }) => Number(way.isTwin ?? false),
    );
  }

  /** Whether some mistake gives every one of these answers, not all of which are right. */
  explains(part: Part, samples: Sample[]): boolean {
    return this.alike(part, samples).some(({ isExact }) => isExact);
  }

  answer(input: string, part: Part, way: Described): number {
    const { model, answers } = this.caseOf(input, part);
    if (!answers.has(way)) answers.set(way, model.answer(way));
    return answers.get(way)!;
  }

  caseOf(input: string, part: Part): Case & { answers: Map<Described, number> } {
    const key = part + input;
    if (!this.cases.has(key)) this.cases.set(key, { ...openCase(input, part), answers: new Map() });
    return this.cases.get(key)!;
  }

  private sweep(mistake: Mistake<Described>, part: Part, { input, printed }: Sample): Described[] {
    const way = findWay(mistake, this.caseOf(input, part).model, printed);
    return way ? [way] : [];
  }
}
