import { least, pairs } from 'd3-array';
import { Fragment, type ReactNode } from 'react';
import type { Brick } from '../../../../core/bricks/numbering.ts';
import { fallsWith, GROUND, type Stack } from '../../../../core/bricks/stack.ts';
import { clamp, progress } from '../../../../ui/helpers/maths.ts';
import { memoEach } from '../../../../ui/helpers/memo.ts';
import { countOf, formatNumber } from '../../../../core/words.ts';
import { byChain } from '../../colouring.ts';
import { PAINTS } from '../../paints.ts';
import { ranksOf } from '../../stack/placement.ts';
import { useSelected, useStepUnderWay } from '../controls.tsx';
import { supportersOf, wayDown } from '../reasons.ts';
import { realSizeSpecimen } from '../specimen.ts';
import {
  atRest,
  categorised,
  describeLanded,
  dropping,
  supportArrows,
  toldApart,
} from '../staging.ts';
import type { LessonSituation, BrickStep, StepProps, Tableau } from '../step.ts';
import { wordsFor } from '../words.tsx';

/** A step of the timeline. A brick with several supporters takes three, and any other one. */
interface Beat {
  brick: Brick;
  act: 'land and join' | 'land' | 'search' | 'join';
}

const beatsOf = memoEach((stack: Stack): Beat[] =>
  [...stack.dropOrder].flatMap((brick): Beat[] =>
    supportersOf(stack, brick).length > 1
      ? (['land', 'search', 'join'] as const).map((act) => ({ brick, act }))
      : [{ brick, act: 'land and join' }],
  ),
);

function waysToParent(stack: Stack, brick: Brick): Brick[][] {
  return supportersOf(stack, brick).map((below) => wayDown(stack, below, stack.dominator[brick]));
}

const tree: BrickStep = {
  id: 'tree',
  title: 'Grow a tree of dominators',
  beside: 'tree',
  isAirborne: true,
  Text: () => (
    <>
      <p>
        Link each brick to just its nearest dominator, its <b>parent</b>, and you get a tree with
        the ground as its root. You can grow it as the bricks land.
      </p>
      <p>
        If a brick has one supporter, that is its parent. If it has several, walk down the tree from
        each until the walks meet: that <b>common ancestor</b> is the parent.
      </p>
    </>
  ),
  Caption: GrowthCaption,
  start: ({ stack, bridge }) => ({
    time: beatsOf(stack).findIndex(({ brick }) => brick === bridge) + 1,
  }),
  timeline({ stack }) {
    const beats = beatsOf(stack);
    const describe = (step: number): string =>
      describeLanded(stack, step === 0 ? 0 : ranksOf(stack)[beats[step - 1].brick] + 1);
    return { length: beats.length, seconds: clamp(beats.length * 1.3, 1, 60), describe };
  },
  tableau({ specimen: { stack }, time, palette }) {
    const at = Math.max(0, Math.ceil(time) - 1);
    const { brick, act } = beatsOf(stack)[at];
    const [share, rank] = [time - at, ranksOf(stack)[brick]];
    const joined = { 'land and join': progress(share, 0.6, 1), land: 0, search: 0, join: share }[
      act
    ];
    const walked = { 'land and join': 0, land: 0, search: share, join: 0 }[act];
    const ways = waysToParent(stack, brick).map((way) =>
      way.slice(0, 1 + Math.floor(walked * (way.length - 1))),
    );
    const walkers = act === 'join' ? [stack.dominator[brick]] : ways.map((way) => way.at(-1)!);
    const colour = palette.accent;
    return {
      placement: dropping(stack, rank + (act.startsWith('land') ? share : 1)),
      colouring: toldApart(stack),
      arrivalOf: (other) => (other === brick ? joined : Number(ranksOf(stack)[other] < rank)),
      supports:
        share === 1 || !act.startsWith('land') ? supportArrows(stack, [brick], palette.text) : [],
      arrows: ways.flatMap((way) => pairs(way, (to, from) => ({ from, to, colour }))),
      rings: walkers
        .filter((walker) => walker !== GROUND)
        .map((walker) => ({ brick: walker, colour })),
      focus: brick,
    };
  },
};

function GrowthCaption({ specimen }: StepProps): ReactNode {
  const { stack } = specimen;
  const { name, names, way } = wordsFor(specimen);
  const step = useStepUnderWay(beatsOf(stack).length);
  if (step === 0) return <>The tree starts as just its root, the ground.</>;
  const { brick, act } = beatsOf(stack)[step - 1];
  const parent = name(stack.dominator[brick]);
  const sentences = {
    'land and join': (
      <>
        {name(brick)} rests on {parent} alone, so that is its parent.
      </>
    ),
    land: (
      <>
        {name(brick)} rests on {names(supportersOf(stack, brick))}. Where do their ways down the
        tree meet? Step forward to see.
      </>
    ),
    search: (
      <>
        {waysToParent(stack, brick)
          .slice(0, 3)
          .map((each) => (
            <Fragment key={each[0]}>{way(each)}. </Fragment>
          ))}
        They meet at {parent}.
      </>
    ),
    join: (
      <>
        So {name(brick)} joins the tree straight above {parent}, though they do not touch.
      </>
    ),
  };
  return <>{sentences[act]}</>;
}

/** The finished tree, with the branch of the selected brick or else everyone's counts in colour. */
function finishedTree({
  specimen: { stack, keystone },
  selected,
  palette,
  hidesAnswers,
}: LessonSituation): Tableau {
  const paints = PAINTS[palette.scheme];
  const branch = (removed: Brick): Tableau['colouring'] =>
    categorised('Bricks', [
      ['Taken away', paints.selected, (brick) => brick === removed],
      ['Its branch, which falls', paints.falling, (brick) => fallsWith(stack, removed, brick)],
    ]);
  const whole = hidesAnswers ? toldApart(stack) : byChain(paints, stack);
  return {
    placement: atRest(stack),
    colouring: selected === null ? whole : branch(selected),
    showsFalls: !hidesAnswers,
    // Some way up the spine, there is more to see than at its foot.
    focus:
      selected ??
      least(stack.dropOrder, (brick) =>
        Math.abs(stack.fallCount[brick] - 0.9 * stack.fallCount[keystone]),
      )!,
  };
}

const answers: BrickStep = {
  id: 'answers',
  takesPicks: true,
  title: 'Read off both answers',
  beside: 'tree',
  Text: () => (
    <>
      <p>
        In the tree every brick has just one way down, so adding up now works: a brick brings down
        exactly the branch that grows from it. Under each name, a number with a + gives the size of
        that branch.
      </p>
      <p>Pick a brick to see its branch in the stack.</p>
    </>
  ),
  Controls: Sums,
  Caption: BranchCaption,
  tableau: finishedTree,
};

const MOST_TERMS = 10;

function BranchCaption({ specimen }: StepProps): ReactNode {
  const { name, secret } = wordsFor(specimen);
  const brick = useSelected(specimen);
  if (brick === null) return null;
  return (
    <>
      Without {name(brick)}, {secret(2, specimen.stack.fallCount[brick])} would fall.
    </>
  );
}

function Sums({ specimen }: StepProps): ReactNode {
  const { stack, part1, part2, isOwn } = specimen;
  const { secret } = wordsFor(specimen);
  const terms = [...stack.dropOrder]
    .map((brick) => stack.fallCount[brick])
    .filter((falls) => falls > 0);
  const showsTerms = !isOwn && terms.length <= MOST_TERMS;
  return (
    <div className="brick-sums">
      <p>Part 1 counts the tips of the tree, which bring down nothing: {secret(1, part1)}.</p>
      <p>
        Part 2 adds up all the branches: {showsTerms && `${terms.join(' + ')} = `}
        {secret(2, part2)}.
      </p>
    </div>
  );
}

const fullSize: BrickStep = {
  id: 'full-size',
  takesPicks: true,
  title: 'At full size',
  beside: 'tree',
  showsWholeRows: true,
  specimen: realSizeSpecimen,
  Caption: BranchCaption,
  Text({ specimen }) {
    const { stack, part2, isOwn } = specimen;
    const { secret } = wordsFor(specimen);
    const searches = beatsOf(stack).filter(({ act }) => act === 'search').length;
    return (
      <>
        <p>
          Here{' '}
          {isOwn
            ? 'is your input'
            : `are ${formatNumber(stack.count)} bricks, about as many as in a real input`}
          . In a tall stack most bricks bring down few others or none, but a thin spine of them
          carries nearly everything.
        </p>
        <p>
          Following every chain reaction would count {secret(2, part2)} falls, one by one. The tree
          gets the same sum from one drop and {countOf(searches, 'search', 'searches')} for a common
          ancestor.
        </p>
      </>
    );
  },
  tableau: finishedTree,
};

export const TREE_STEPS = [tree, answers, fullSize];
