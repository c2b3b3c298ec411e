import { InputError } from '../../input/InputError.ts';
import { solve } from '../../solve.ts';
import { readGrid } from '../beams/grids.ts';
import { readBricks } from '../bricks/brick.ts';
import type { Part } from '../mistake.ts';
import { brickCuts } from './brickCuts.ts';
import type { Cut, Cuts } from './cuts.ts';
import { gridCuts } from './gridCuts.ts';

/** A valid input in clean form, and its right answer. */
export interface Candidate {
  text: string;
  right: number;
}

/**
 * Proposes ever smaller inputs, and is told of each whether the fault still shows. The last that
 * did is the result. As a generator it serves callers that wait for a program and those that don't.
 */
export type Shrinker = Generator<Candidate, void, boolean>;

/** Longer texts are hardly ever proposed twice, and would fill memory. */
const LONGEST_REMEMBERED = 20_000;

export function shrink(day: 16 | 22, cleanText: string, part: Part): Shrinker {
  return day === 16
    ? cutDown(gridCuts(readGrid(cleanText)), part)
    : cutDown(brickCuts(readBricks(cleanText)), part);
}

function* cutDown<Puzzle>(cuts: Cuts<Puzzle>, part: Part): Shrinker {
  let best = cuts.start;
  const verdicts = new Map<string, boolean>();

  function* showsFault(text: string): Generator<Candidate, boolean, boolean> {
    const known = verdicts.get(text);
    if (known !== undefined) return known;
    const right = rightAnswer(text, part);
    const verdict = right !== undefined && (yield { text, right });
    if (text.length <= LONGEST_REMEMBERED) verdicts.set(text, verdict);
    return verdict;
  }

  function* apply(cut: Cut<Puzzle>): Shrinker {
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

/** Nothing where a cut has left no valid input, as when two bricks are moved into each other. */
function rightAnswer(text: string, part: Part): number | undefined {
  try {
    return solve(text)[`part${part}`];
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
