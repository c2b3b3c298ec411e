import type { ReactNode } from 'react';
import { GROUND } from '../../../../core/bricks/stack.ts';
import { Switch } from '../../../../ui/controls/choices.tsx';
import { Ask } from '../../../../ui/lesson/Ask.tsx';
import { playBetween } from '../../../../ui/stage/playback.ts';
import { countOf, formatNumber } from '../../../../core/words.ts';
import { distanceFallen } from '../../names.ts';
import { PAINTS } from '../../paints.ts';
import { landingHeight } from '../../stack/drop.ts';
import { levelsOf, ranksOf } from '../../stack/placement.ts';
import { Lines, useSelected, useStepUnderWay } from '../controls.tsx';
import { squaresOf, supportersOf, topBricksAfter, topOf, withoutSorting } from '../reasons.ts';
import {
  categorised,
  dropping,
  dropTimeline,
  landingAt,
  SECONDS_A_BRICK,
  toldApart,
  waitingFaded,
} from '../staging.ts';
import { switchSort, useBrickLesson } from '../state.ts';
import type { BrickStep, StepProps } from '../step.ts';
import { wordsFor } from '../words.tsx';

const snapshot: BrickStep = {
  id: 'snapshot',
  title: 'Bricks in mid-air',
  isAirborne: true,
  Text: ({ specimen }) => (
    <>
      <p>
        The puzzle is a snapshot of {countOf(specimen.stack.count, 'falling brick')}. A brick is a
        straight row of cubes. Each line of the input gives the cubes at its two ends, as{' '}
        <code>x,y,z~x,y,z</code>, where z is the height.
      </p>
      <p>Pick a line or a brick to see which is which, and drag the picture to look round it.</p>
    </>
  ),
  Controls: ({ specimen }) => <Lines specimen={specimen} order={[...specimen.stack.minZ.keys()]} />,
  Caption: SnapshotCaption,
  start: ({ stack }) => ({ selected: stack.dropOrder[0] }),
  tableau: ({ specimen: { stack }, selected }) => ({
    placement: dropping(stack, 0),
    colouring: toldApart(stack),
    focus: selected ?? stack.dropOrder[0],
    focusZ: stack.minZ[selected ?? stack.dropOrder[0]],
  }),
};

function SnapshotCaption({ specimen }: StepProps): ReactNode {
  const { stack } = specimen;
  const brick = useSelected(specimen);
  if (brick === null) return null;
  const [levels, squares] = [levelsOf(stack, brick), squaresOf(stack, brick).length];
  const lying =
    squares > 1 ? `, lying along ${stack.minX[brick] < stack.maxX[brick] ? 'x' : 'y'}` : '';
  return (
    <>
      {wordsFor(specimen).name(brick)} is {countOf(levels * squares, 'cube')}
      {levels > 1 ? ', standing upright from' : `${lying} at`} z&nbsp;=&nbsp;
      {formatNumber(stack.minZ[brick])}.
    </>
  );
}

const drop: BrickStep = {
  id: 'drop',
  title: 'They fall straight down',
  isAirborne: true,
  Text: () => (
    <p>
      Each brick drops, without turning, until it meets the ground or a brick that has come to rest.
      A brick that lies on the ground is at z&nbsp;=&nbsp;1. One cube of support is enough: nothing
      ever tips over.
    </p>
  ),
  Question({ specimen }) {
    const { stack, faller } = specimen;
    const { name, names } = wordsFor(specimen);
    const supporters = supportersOf(stack, faller);
    return (
      <Ask
        question={
          <>
            The lowest cube of {name(faller)} starts at z&nbsp;=&nbsp;
            {formatNumber(stack.minZ[faller])}. At which z does it stop?
          </>
        }
        count={stack.settledZ[faller]}
      >
        It falls {countOf(distanceFallen(stack, faller), 'level')} and stops at z&nbsp;=&nbsp;
        {formatNumber(stack.settledZ[faller])}, on{' '}
        {names(supporters.length > 0 ? supporters : [GROUND])}
        {supporters.some((below) => distanceFallen(stack, below) > 0) &&
          ', which had to fall first'}
        .
      </Ask>
    );
  },
  start: ({ faller }) => ({ time: 0, selected: faller }),
  timeline: dropTimeline,
  onAnswered({ stack, faller, isSmall }) {
    // A whole tower would carry the camera far above the brick that was asked about.
    const last = isSmall ? stack.count : ranksOf(stack)[faller] + 1;
    playBetween(useBrickLesson, 0, last, last * SECONDS_A_BRICK);
  },
  tableau: ({ specimen, specimen: { stack, faller }, time, asking }) => ({
    placement: dropping(stack, time),
    colouring: waitingFaded(specimen, time, faller),
    focus: asking ? faller : landingAt(stack, time),
    focusZ: landingHeight(stack, stack.dropOrder, time),
  }),
};

const sort: BrickStep = {
  id: 'sort',
  title: 'Drop the lowest first',
  isAirborne: true,
  Text: () => (
    <>
      <p>
        A program moves one brick at a time, and lands it on those that it has moved so far. The
        lines come in any order, so it must first <i>sort the bricks by their lowest z</i>.
      </p>
      <p>Switch the sort off, and watch what goes wrong.</p>
    </>
  ),
  Controls: SortControls,
  Caption: SortCaption,
  timeline: dropTimeline,
  tableau({ specimen: { stack }, time, sorts, palette }) {
    const landed = sorts ? stack : withoutSorting(stack).stack;
    const { wrong, safe } = PAINTS[palette.scheme];
    const isMisplaced = (brick: number): boolean =>
      ranksOf(landed)[brick] + 1 <= time && landed.settledZ[brick] !== stack.settledZ[brick];
    const faults = categorised('Without the sort', [
      ['At the wrong height', wrong, isMisplaced],
      ['The others', safe, () => true],
    ]);
    return {
      placement: dropping(stack, time, landed),
      colouring: sorts ? toldApart(stack) : faults,
      focus: landingAt(landed, time),
      focusZ: landingHeight(landed, landed.dropOrder, time),
    };
  },
};

function SortControls({ specimen }: StepProps): ReactNode {
  const { stack } = specimen;
  const sorts = useBrickLesson((state) => state.sorts);
  const landed = sorts ? stack : withoutSorting(stack).stack;
  const step = useStepUnderWay(stack.count);
  return (
    <>
      <Switch label="Sort by lowest z" checked={sorts} onChange={switchSort} />
      <Lines specimen={specimen} order={[...landed.dropOrder]} current={landingAt(landed, step)} />
    </>
  );
}

function SortCaption({ specimen }: StepProps): ReactNode {
  const sorts = useBrickLesson((state) => state.sorts);
  if (sorts) return 'Sorted, each brick finds everything under it in place already.';
  const { stack } = specimen;
  const { name } = wordsFor(specimen);
  const landed = withoutSorting(stack).stack;
  const misplaced = landed.settledZ.filter((z, brick) => z !== stack.settledZ[brick]).length;
  const [swap] = [...landed.dropOrder].flatMap((late) =>
    supportersOf(landed, late)
      .filter((early) => stack.minZ[early] > stack.minZ[late])
      .map((early) => ({ early, late })),
  );
  if (!swap)
    return <>These lines happen to be in an order that works. Those of a real input are not.</>;
  return (
    <>
      Unsorted, {name(swap.early)} is moved too early, so it falls right through {name(swap.late)},
      which then ends up on top of it. In all, {countOf(misplaced, 'brick lands', 'bricks land')} at
      the wrong height.
    </>
  );
}

const heights: BrickStep = {
  id: 'heights',
  title: 'Remember only the tops',
  beside: 'heights',
  isAirborne: true,
  Text: () => (
    <>
      <p>
        To find where a brick stops, keep a <b>height map</b>: for each square of the ground, how
        high the pile is there so far. A brick lands one level above the largest number under it.
        Its squares then get the height of its top.
      </p>
      <p>Step along the timeline to see each brick do it.</p>
    </>
  ),
  Caption: HeightCaption,
  start: ({ stack }) => ({ time: Math.min(3, stack.count) }),
  timeline: dropTimeline,
  tableau({ specimen, time, palette }) {
    const { stack } = specimen;
    const brick = landingAt(stack, time);
    const rings = time > 0 ? [{ brick, colour: palette.text }] : [];
    return {
      placement: dropping(stack, time),
      colouring: waitingFaded(specimen, time),
      rings,
      focus: brick,
      focusZ: landingHeight(stack, stack.dropOrder, time),
    };
  },
};

function HeightCaption({ specimen }: StepProps): ReactNode {
  const { stack } = specimen;
  const step = useStepUnderWay(stack.count);
  if (step === 0) return <>Nothing has landed, so every square is 0.</>;
  const brick = landingAt(stack, step);
  const squareTop = topBricksAfter(stack, step - 1);
  const under = squaresOf(stack, brick).map((square) => topOf(stack, squareTop[square]));
  return (
    <>
      Under {wordsFor(specimen).name(brick)} the map had {under.join(', ')}. So it lands at
      z&nbsp;=&nbsp;
      {Math.max(...under)}&nbsp;+&nbsp;1&nbsp;=&nbsp;{stack.settledZ[brick]}, and writes its top,{' '}
      <b>{topOf(stack, brick)}</b>, into {under.length > 1 ? 'those squares' : 'that square'}.
    </>
  );
}

export const FALLING_STEPS = [snapshot, drop, sort, heights];
