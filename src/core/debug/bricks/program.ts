import { sort } from 'd3-array';
import type { LineOf } from '../../puzzle.ts';
import type { Described, Model, Part, ReportShare, Spot } from '../mistake.ts';
import type { BrickEnds } from './brick.ts';
import { chainReaction, drop, isSafe, type DropRules, type Landed, type Pile } from './model.ts';
import { describeLanding, describeLines } from './wording.ts';

/** Gives what each brick adds to the answer. */
type Scorer = (pile: Pile) => (brick: Landed) => number | boolean;

/** A whole day 22 program. Whatever is left out is done right. */
export interface BrickWay extends Described {
  drop?: Partial<DropRules>;
  /** The supporters that a search of the settled pile finds, in place of those met in the drop. */
  supporters?: (pile: Pile) => (brick: Landed) => Landed[];
  part1?: Scorer;
  part2?: Scorer;
}

const BRICKS_PER_REPORT = 32;

export function brickProgramModel(
  bricks: BrickEnds[],
  part: Part,
  lineOf: LineOf,
): Model<BrickWay> {
  const rightPile = drop(bricks);
  const pileOf = (way: BrickWay): Pile =>
    way.drop || way.supporters ? build(bricks, way) : rightPile;
  const scorerOf = ({ part1 = () => isSafe, part2 = chainReaction }: BrickWay): Scorer =>
    part === 1 ? part1 : part2;

  function answer(way: BrickWay, target = Infinity, report?: ReportShare): number {
    const pile = pileOf(way);
    const score = scorerOf(way)(pile);
    let sum = 0;
    for (let next = 0; next < pile.length && sum <= target; next++) {
      if (next % BRICKS_PER_REPORT === 0) report?.(next / pile.length);
      sum += Number(score(pile[next]));
    }
    return sum;
  }

  function locate(way: BrickWay): Spot {
    const pile = pileOf(way);
    const [rightScore, theirScore] = [scorerOf({})(rightPile), scorerOf(way)(pile)];
    const theirs: Landed[] = [];
    for (const landed of pile) theirs[landed.index] = landed;
    const upwards = sort(rightPile, ({ bottom }) => bottom);
    const lowest = (differs: (right: Landed, wrong: Landed) => boolean): Landed | undefined =>
      upwards.find((right) => differs(right, theirs[right.index]));
    const lines = ({ supporters }: Landed): string =>
      describeLines(supporters.map(({ index }) => lineOf(index)));

    const misplaced = lowest(
      (a, b) => a.bottom !== b.bottom || a.top !== b.top || lines(a) !== lines(b),
    );
    if (misplaced) {
      const wrong = theirs[misplaced.index];
      const note = `It should ${describeLanding(misplaced, lines(misplaced))}. The mistake has it ${describeLanding(wrong, lines(wrong))}.`;
      return { brick: misplaced.index, note };
    }
    const miscounted = lowest((right, wrong) => rightScore(right) !== theirScore(wrong))!;
    const [ours, their] = [rightScore(miscounted), theirScore(theirs[miscounted.index])];
    return { brick: miscounted.index, note: scoreNote(part, Number(ours), Number(their)) };
  }

  return { answer, locate };
}

function build(bricks: BrickEnds[], way: BrickWay): Pile {
  const pile = drop(bricks, way.drop);
  const supportersOf = way.supporters?.(pile);
  if (!supportersOf) return pile;
  for (const brick of pile) brick.carried = [];
  for (const brick of pile) {
    brick.supporters = supportersOf(brick);
    for (const below of brick.supporters) below.carried.push(brick);
  }
  return pile;
}

function scoreNote(part: Part, right: number, wrong: number): string {
  if (part === 2)
    return `The number of bricks that fall without it is ${right}. The mistake counts ${wrong}.`;
  return right === 1
    ? 'Nothing falls without it, so it should be counted. The mistake leaves it out.'
    : 'It is the only supporter of another brick, so it is not safe. The mistake counts it.';
}
