import type { ReactNode } from 'react';
import type { Brick } from '../../../../core/bricks/numbering.ts';
import { GROUND, type Stack } from '../../../../core/bricks/stack.ts';
import { Ask } from '../../../../ui/lesson/Ask.tsx';
import { arrivalsAt } from '../../graph/scene.ts';
import { PAINTS } from '../../paints.ts';
import { useSelected, useStepUnderWay } from '../controls.tsx';
import { carriedBy, dependantsOf, supportersOf } from '../reasons.ts';
import {
  atRest,
  categorised,
  dropping,
  dropTimeline,
  landingAt,
  supportArrows,
  toldApart,
} from '../staging.ts';
import type { Specimen } from '../specimen.ts';
import type { BrickStep, StepProps } from '../step.ts';
import { nameIn, wordsFor } from '../words.tsx';

/** During the drop, the brick that is landing. After it, the reader's choice. */
function supportedAt({ stack, bridge }: Specimen, time: number, selected: Brick | null): Brick {
  return time < stack.count ? landingAt(stack, time) : (selected ?? bridge);
}

const supports: BrickStep = {
  id: 'supports',
  takesPicks: true,
  title: 'Who holds up whom',
  beside: 'graph',
  isAirborne: true,
  Text: () => (
    <>
      <p>
        Let each square also remember <i>which</i> brick is on top. When a brick lands, the highest
        squares under it then name the bricks that it rests on: its <b>supporters</b>.
      </p>
      <p>
        Draw an arrow from each supporter up to the brick, and you can forget the coordinates: both
        parts of the puzzle need only these arrows. Play the timeline to see them appear.
      </p>
    </>
  ),
  Caption: SupportCaption,
  timeline: dropTimeline,
  tableau({ specimen, time, selected, palette }) {
    const { stack } = specimen;
    const focus = supportedAt(specimen, time, selected);
    const arrows =
      Number.isInteger(time) && time > 0 ? supportArrows(stack, [focus], palette.text) : [];
    return {
      placement: dropping(stack, time),
      colouring: toldApart(stack),
      supports: arrows,
      arrows,
      arrivalOf: arrivalsAt(stack, time),
      focus,
    };
  },
};

function SupportCaption({ specimen }: StepProps): ReactNode {
  const { stack } = specimen;
  const { name, names } = wordsFor(specimen);
  const step = useStepUnderWay(stack.count);
  const brick = supportedAt(specimen, step, useSelected(specimen));
  if (step === 0) return 'Nothing has landed yet.';
  const supporters = supportersOf(stack, brick);
  return (
    <>
      {name(brick)} rests on {names(supporters.length > 0 ? supporters : [GROUND])}.
    </>
  );
}

const sharesItsLoad = (stack: Stack, brick: Brick): boolean =>
  stack.fallCount[brick] === 0 && carriedBy(stack, brick).length > 0;

const firstSharer = (stack: Stack): Brick | undefined =>
  stack.dropOrder.find((brick) => sharesItsLoad(stack, brick));

const safe: BrickStep = {
  id: 'safe',
  takesPicks: true,
  title: 'Part 1: safe to remove',
  beside: 'graph',
  Text: () => (
    <p>
      Part 1 asks how many bricks are <b>safe</b>: you could take that one brick away, and nothing
      would fall. A brick that carries nothing is safe, of course. But those are not the only ones.
    </p>
  ),
  Question({ specimen }) {
    const { stack, part1 } = specimen;
    const why = (
      <>
        A brick is safe unless it is the <i>only</i> supporter of another. So find each brick with
        just one arrow from below, and cross out its supporter. That leaves{' '}
        {wordsFor(specimen).secret(1, part1)} safe: the answer to part 1.
      </>
    );
    return firstSharer(stack) !== undefined ? (
      <Ask question="Pick a brick that carries another, and is safe all the same.">{why}</Ask>
    ) : (
      <Ask question="How many of these bricks are safe?" count={part1}>
        {why}
      </Ask>
    );
  },
  Caption: SafetyCaption,
  judge(specimen, brick) {
    const { stack } = specimen;
    if (firstSharer(stack) === undefined) return undefined;
    if (sharesItsLoad(stack, brick)) return { right: true, words: 'Right' };
    const [dependant] = dependantsOf(stack, brick);
    const fault =
      dependant === undefined
        ? 'carries nothing'
        : `is all that holds ${nameIn(specimen, dependant)}`;
    return { right: false, words: `No, ${nameIn(specimen, brick)} ${fault}` };
  },
  tableau({ specimen: { stack, keystone }, asking, selected, palette, hidesAnswers }) {
    const paints = PAINTS[palette.scheme];
    const verdicts = categorised('Bricks', [
      ['Safe', paints.safe, (brick) => stack.fallCount[brick] === 0],
      ['The only supporter of another', paints.falling, () => true],
    ]);
    const focus = selected ?? firstSharer(stack) ?? keystone;
    const arrows = asking ? [] : supportArrows(stack, carriedBy(stack, focus), palette.text);
    return {
      placement: atRest(stack),
      colouring: asking || hidesAnswers ? toldApart(stack) : verdicts,
      arrows,
      focus,
    };
  },
};

function SafetyCaption({ specimen, asking }: StepProps): ReactNode {
  const brick = useSelected(specimen) ?? firstSharer(specimen.stack) ?? specimen.keystone;
  return !asking && <>{whySafe(specimen, brick)} Pick another to see why it is safe or not.</>;
}

function whySafe(specimen: Specimen, brick: Brick): ReactNode {
  const { stack } = specimen;
  const { name, names } = wordsFor(specimen);
  const [carried, dependants] = [carriedBy(stack, brick), dependantsOf(stack, brick)];
  if (carried.length === 0) return <>{name(brick)} is safe: it carries nothing.</>;
  if (dependants.length > 0)
    return (
      <>
        {name(brick)} is not safe: it is all that holds {names(dependants)}.
      </>
    );
  const helpers = new Set(carried.flatMap((above) => supportersOf(stack, above)));
  helpers.delete(brick);
  return (
    <>
      {name(brick)} is safe: without it, {names(carried)} would still rest on {names([...helpers])}.
    </>
  );
}

export const SUPPORT_STEPS = [supports, safe];
