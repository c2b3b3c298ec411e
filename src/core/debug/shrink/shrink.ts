import { InputError } from '../../input/InputError.ts';
import { solve } from '../../solve.ts';
import type { Cut, Cuts } from './cuts.ts';

/**
 * Proposes ever smaller valid inputs, and is told of each whether the fault still shows. The last
 * that did is the result. As a generator it serves callers that wait for a program and those that
 * don't.
 */
export type Shrinker = Generator<string, void, boolean>;

/** Longer texts are hardly ever proposed twice, and would fill memory. */
const LONGEST_REMEMBERED = 20_000;

export function* shrink<Shape>(cuts: Cuts<Shape>): Shrinker {
  let best = cuts.start;
  const verdicts = new Map<string, boolean>();

  function* showsFault(text: string): Generator<string, boolean, boolean> {
    const verdict = verdicts.get(text) ?? (isValid(text) && (yield text));
    if (text.length <= LONGEST_REMEMBERED) verdicts.set(text, verdict);
    return verdict;
  }

  function* apply(cut: Cut<Shape>): Shrinker {
    for (let options = cut(best), index = 0; index < options.length;) {
      const smaller = options[index]();
      if (yield* showsFault(cuts.write(smaller))) options = cut((best = smaller));
      else index++;
    }
  }

  for (let before; before !== best;) {
    before = best;
    for (let pieces = 2; pieces < 2 * cuts.size(best) + 1; pieces *= 2) {
      for (const cut of cuts.coarse(pieces)) yield* apply(cut);
    }
    for (const cut of cuts.fine) yield* apply(cut);
  }
}

/** A cut may leave no valid input, as when two bricks are moved into each other. */
function isValid(text: string): boolean {
  try {
    solve(text);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
