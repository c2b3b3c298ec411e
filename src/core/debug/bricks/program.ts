import { least } from 'd3-array';
import type { LineOf } from '../../bricks/settle.ts';
import type { Described, Model, Part, Spot } from '../mistake.ts';
import type { Brick } from './brick.ts';
import { chainReaction, drop, isSafe, type DropRules, type Landed, type Pile } from './model.ts';
import { describeLanding, describeLines } from './wording.ts';

/** Gives what each brick adds to the answer. */
type Scorer = (pile: Pile) => (brick: Landed) => number | boolean;

/** A whole day 22 program. Whatever is left out is done right. */
export interface BrickWay extends Described {
  drop?: Partial<DropRules>;
  /** Which of the bricks resting on `brick` a later search of the pile finds. */
  finds?: (pile: Pile) => (brick: Landed, above: Landed) => boolean;
  part1?: Scorer;
  part2?: Scorer;
}

export function brickModel(bricks: Brick[], part: Part, lineOf: LineOf): Model<BrickWay> {
  const rightPile = drop(bricks);
  const pileOf = (way: BrickWay): Pile => (way.drop || way.finds ? build(bricks, way) : rightPile);
  const scorerOf = ({ part1 = () => isSafe, part2 = chainReaction }: BrickWay): Scorer =>
    part === 1 ? part1 : part2;

  function answer(way: BrickWay, target = Infinity): number {
    const pile = pileOf(way);
    const score = scorerOf(way)(pile);
    let sum = 0;
    for (let next = 0; next < pile.length && sum <= target; next++)
      sum += Number(score(pile[next]));
    return sum;
  }

  function locate(way: BrickWay): Spot {
    const pile = pileOf(way);
    const [rightScore, theirScore] = [scorerOf({})(rightPile), scorerOf(way)(pile)];
    const theirs: Landed[] = [];
    for (const landed of pile) theirs[landed.index] = landed;
    const lowest = (differs: (right: Landed, wrong: Landed) => boolean): Landed | undefined =>
      least(
        rightPile.filter((right) => differs(right, theirs[right.index])),
        ({ bottom }) => bottom,
      );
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
    const scores: [number, number][] = [];
    const { index } = lowest((right, wrong) => {
      const [ours, their] = [Number(rightScore(right)), Number(theirScore(wrong))];
      scores[right.index] = [ours, their];
      return ours !== their;
    })!;
    return { brick: index, note: scoreNote(part, ...scores[index]) };
  }

  return { answer, locate };
}

function build(bricks: Brick[], way: BrickWay): Pile {
  const pile = drop(bricks, way.drop);
  const finds = way.finds?.(pile);
  if (!finds) return pile;
  for (const brick of pile) {
    brick.carried = brick.carried.filter((above) => finds(brick, above));
    brick.supporters = brick.supporters.filter((below) => finds(below, brick));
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
