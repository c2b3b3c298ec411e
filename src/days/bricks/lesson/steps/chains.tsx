import type { ReactNode } from 'react';
import type { Brick } from '../../../../core/bricks/numbering.ts';
import { fallsWith, GROUND, type Stack } from '../../../../core/bricks/stack.ts';
import { Segmented } from '../../../../ui/controls/choices.tsx';
import { Ask } from '../../../../ui/lesson/Ask.tsx';
import { clamp, progress } from '../../../../ui/helpers/maths.ts';
import { memoLast } from '../../../../ui/helpers/memo.ts';
import { replay } from '../../../../ui/stage/playback.ts';
import { countOf } from '../../../../core/words.ts';
import { HUES } from '../../../../ui/theme/ramp.ts';
import { PAINTS } from '../../paints.ts';
import { chainReactionOf } from '../../stack/chainReaction.ts';
import { placedAt } from '../../stack/placement.ts';
import { useSelected, useStepUnderWay } from '../controls.tsx';
import {
  addedUp,
  dependantsOf,
  reachedFrom,
  supportersOf,
  survivorOf,
  wavesOf,
} from '../reasons.ts';
import { atRest, categorised, fallen } from '../staging.ts';
import { chooseTally, select, useBrickLesson, type Tally } from '../state.ts';
import type { Specimen } from '../specimen.ts';
import type { BrickStep, StepProps } from '../step.ts';
import { wordsFor } from '../words.tsx';

const reactionTo = memoLast((stack: Stack, removed: Brick) => {
  const brickWave = wavesOf(stack, removed);
  const waves: Brick[][] = [];
  for (const [brick, wave] of brickWave) (waves[wave] ??= []).push(brick);
  return { brickWave, waves, endZ: chainReactionOf(stack, removed).endZ };
});

// The timeline's first step takes the brick away, and each later one is a wave.
const chain: BrickStep = {
  id: 'chain',
  takesPicks: true,
  title: 'Part 2: a chain reaction',
  beside: 'graph',
  Text: () => (
    <p>
      Part 2 asks, for each brick, how many others would fall if it alone were taken away, and adds
      up those counts. A brick falls once <i>all</i> its supporters are gone or falling, so the fall
      spreads upward in waves.
    </p>
  ),
  Question({ specimen }) {
    const { stack, keystone } = specimen;
    const { name, secret } = wordsFor(specimen);
    const survivor = survivorOf(stack, keystone);
    const holder = supportersOf(stack, survivor ?? keystone).find(
      (below) => below !== keystone && !fallsWith(stack, keystone, below),
    );
    return (
      <Ask
        question={<>How many other bricks fall without {name(keystone)}?</>}
        count={stack.fallCount[keystone]}
      >
        Without {name(keystone)}, {secret(2, stack.fallCount[keystone])} would fall.{' '}
        {survivor !== undefined && holder !== undefined && (
          <>
            {name(survivor)} stays up: it loses a supporter, but {name(holder)} still holds it.{' '}
          </>
        )}
        Now pick another brick to take away.
      </Ask>
    );
  },
  Caption: WaveCaption,
  start: ({ keystone }) => ({ time: 0, selected: keystone }),
  onPick(brick) {
    if (brick === null) return;
    select(brick);
    replay(useBrickLesson);
  },
  timeline({ stack, keystone }, selected) {
    const { length } = reactionTo(stack, selected ?? keystone).waves;
    const describe = (step: number): string =>
      ['all in place', 'taken away'][step] ??
      `${step - 1} of ${countOf(length - 1, 'wave')} fallen`;
    return { length, seconds: clamp(length * 1.1, 1, 20), describe };
  },
  tableau({ specimen: { stack, keystone }, selected, time, palette }) {
    const removed = selected ?? keystone;
    const { brickWave, waves, endZ } = reactionTo(stack, removed);
    const paints = PAINTS[palette.scheme];
    const shareOf = (brick: Brick): number =>
      progress(time - (brickWave.get(brick) ?? Infinity), 0, 1);
    const zOf = (brick: Brick): number =>
      brick === removed && time > 0.5
        ? NaN
        : fallen(stack.settledZ[brick], endZ[brick], shareOf(brick));
    return {
      placement: placedAt(stack, zOf),
      colouring: categorised('Bricks', [
        ['Taken away', paints.selected, (brick) => brick === removed],
        ['Falls', paints.falling, (brick) => shareOf(brick) > 0],
        ['In place', paints.safe, () => true],
      ]),
      focus: waves[clamp(Math.ceil(time) - 1, 0, waves.length - 1)][0],
    };
  },
};

function WaveCaption({ specimen, asking }: StepProps): ReactNode {
  const { stack, keystone } = specimen;
  const { name, names, secret } = wordsFor(specimen);
  const removed = useSelected(specimen) ?? keystone;
  const { waves } = reactionTo(stack, removed);
  const wave = useStepUnderWay(waves.length) - 1;
  if (asking) return null;
  if (waves.length === 1) return <>Nothing falls without {name(removed)}.</>;
  if (wave < 1) return <>Take {name(removed)} away…</>;
  const soFar = waves.slice(1, wave + 1).flat().length;
  return (
    <>
      Wave {wave}: {names(waves[wave])} {waves[wave].length > 1 ? 'have' : 'has'} no supporter left.
      That makes {secret(2, soFar)}
      {wave === waves.length - 1 ? ', and there it stops.' : ' so far.'}
    </>
  );
}

const TALLIES = [
  { value: 'added', label: 'Add up' },
  { value: 'above', label: 'All above' },
  { value: 'waves', label: 'Waves' },
] as const;

const countedBy = memoLast((stack: Stack, removed: Brick, tally: Tally): Set<Brick> => {
  if (tally === 'added') return addedUp(stack, removed);
  if (tally === 'above') return reachedFrom(stack.carried, removed);
  return new Set(stack.dropOrder.filter((brick) => fallsWith(stack, removed, brick)));
});

const shortcuts: BrickStep = {
  id: 'shortcuts',
  takesPicks: true,
  title: 'Two short cuts that fail',
  beside: 'graph',
  Text: () => (
    <>
      <p>
        Following the waves from every brick solves part 2, but visits the same bricks again and
        again. Here are two tempting ways to save that work.
      </p>
      <p>
        <b>Add up</b> counts the bricks that rest on this one alone, and adds their own counts.{' '}
        <b>All above</b> counts every brick that the arrows lead up to. Try both, and see which
        bricks they get wrong.
      </p>
    </>
  ),
  Controls: TallyChoice,
  Caption: TallyCaption,
  // Adding up fails for the brick at which the bridge's ways down meet.
  start({ stack, bridge, keystone }) {
    const meeting = stack.dominator[bridge];
    return { selected: meeting === GROUND ? keystone : meeting };
  },
  tableau({ specimen: { stack, keystone }, selected, tally, palette }) {
    const removed = selected ?? keystone;
    const counted = countedBy(stack, removed, tally);
    const paints = PAINTS[palette.scheme];
    const falls = (brick: Brick): boolean => fallsWith(stack, removed, brick);
    const mistaken = (brick: Brick): boolean => counted.has(brick) !== falls(brick);
    return {
      placement: atRest(stack),
      colouring: categorised('Bricks', [
        ['Taken away', paints.selected, (brick) => brick === removed],
        [
          tally === 'above' ? 'Counted, but stays' : 'Falls, but is not counted',
          HUES.blue,
          mistaken,
        ],
        ['Falls and is counted', paints.falling, falls],
      ]),
      focus: stack.dropOrder.find(mistaken) ?? removed,
    };
  },
};

function TallyChoice(): ReactNode {
  const tally = useBrickLesson((state) => state.tally);
  return <Segmented label="Way to count" options={TALLIES} value={tally} onChange={chooseTally} />;
}

function TallyCaption({ specimen }: StepProps): ReactNode {
  const { stack, keystone } = specimen;
  const { name, names, secret } = wordsFor(specimen);
  const removed = useSelected(specimen) ?? keystone;
  const tally = useBrickLesson((state) => state.tally);
  const counted = countedBy(stack, removed, tally);
  const right = stack.fallCount[removed];
  const isFew = counted.size > 0 && counted.size <= 3;
  return (
    <>
      For {name(removed)} this counts {isFew && <>{names([...counted])}: </>}
      {secret(2, counted.size)}
      {counted.size === right ? ', which is right.' : <> instead of {secret(2, right)}.</>}{' '}
      {whyMiscounted(specimen, removed, counted)}
    </>
  );
}

function whyMiscounted(specimen: Specimen, removed: Brick, counted: Set<Brick>): ReactNode {
  const { stack } = specimen;
  const { name, names } = wordsFor(specimen);
  const first = stack.dropOrder.find(
    (brick) => counted.has(brick) !== fallsWith(stack, removed, brick),
  );
  if (first === undefined) return null;
  if (counted.has(first)) {
    const holders = supportersOf(stack, first).filter(
      (below) => below !== removed && !fallsWith(stack, removed, below),
    );
    return (
      <>
        It counts {name(first)}, which stays up on {names(holders)}.
      </>
    );
  }
  const dependants = dependantsOf(stack, removed);
  return (
    <>
      It misses {name(first)}, because {names(dependants)} bring it down together, but{' '}
      {dependants.length === 2 ? 'neither' : 'none'} does alone.
    </>
  );
}

export const CHAIN_STEPS = [chain, shortcuts];
