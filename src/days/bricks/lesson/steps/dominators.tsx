import type { ReactNode } from 'react';
import type { Brick } from '../../../../core/bricks/numbering.ts';
import { Ask } from '../../../../ui/lesson/Ask.tsx';
import { memoLast } from '../../../../ui/helpers/memo.ts';
import { HUES } from '../../../../ui/theme/ramp.ts';
import { PAINTS } from '../../paints.ts';
import { useSelected } from '../controls.tsx';
import { dependantsOf, dominatorsOf, reachedFrom } from '../reasons.ts';
import type { Specimen } from '../specimen.ts';
import { atRest, categorised, supportArrows } from '../staging.ts';
import type { BrickStep, StepProps } from '../step.ts';
import { wordsFor } from '../words.tsx';

/** A brick whose ways down part and meet again. */
function exampleIn({ stack, bridge }: Specimen): Brick {
  return dependantsOf(stack, bridge)[0] ?? bridge;
}

const waysDownFrom = memoLast(({ stack }: Specimen, brick: Brick) => ({
  below: reachedFrom(stack.supporters, brick),
  dominating: new Set(dominatorsOf(stack, brick)),
}));

export const dominators: BrickStep = {
  id: 'dominators',
  takesPicks: true,
  title: 'Look down instead',
  beside: 'graph',
  Text: () => (
    <p>
      Turn the question round: which bricks can make <i>this one</i> fall? It stays up as long as
      one unbroken way leads from it, supporter by supporter, down to the ground. So only a brick
      that lies on <i>every</i> way down can make it fall. Such a brick is called its{' '}
      <b>dominator</b>.
    </p>
  ),
  Question({ specimen }) {
    const brick = exampleIn(specimen);
    const { name } = wordsFor(specimen);
    const count = dominatorsOf(specimen.stack, brick).length;
    return (
      <Ask
        question={
          <>
            The ways down from {name(brick)} are marked. How many other bricks lie on all of them?
          </>
        }
        count={count}
      >
        There {count === 1 ? 'is' : 'are'} {count}. Take any other brick away, and a way down is
        left. Now pick another brick to look down from.
      </Ask>
    );
  },
  Caption: DominatorCaption,
  start: (specimen) => ({ selected: exampleIn(specimen) }),
  tableau({ specimen, selected, asking, palette }) {
    const { stack } = specimen;
    const focus = selected ?? exampleIn(specimen);
    const { below, dominating } = waysDownFrom(specimen, focus);
    const paints = PAINTS[palette.scheme];
    const arrows = supportArrows(stack, [focus, ...below], palette.text);
    const categories: Parameters<typeof categorised>[1] = [
      ['This one', paints.selected, (brick) => brick === focus],
      ['On every way down', paints.falling, (brick) => dominating.has(brick)],
      ['On a way down', HUES.blue, (brick) => below.has(brick)],
    ];
    return {
      placement: atRest(stack),
      colouring: categorised('Bricks', asking ? categories.toSpliced(1, 1) : categories),
      arrows,
      focus,
    };
  },
};

function DominatorCaption({ specimen, asking }: StepProps): ReactNode {
  const brick = useSelected(specimen) ?? exampleIn(specimen);
  const { name, names } = wordsFor(specimen);
  const found = dominatorsOf(specimen.stack, brick);
  if (asking) return null;
  if (found.length === 0)
    return (
      <>No brick lies on every way down from {name(brick)}, so no single removal makes it fall.</>
    );
  return (
    <>
      The {found.length > 1 ? 'dominators' : 'only dominator'} of {name(brick)}{' '}
      {found.length > 1 ? 'are' : 'is'} {names(found)}.
    </>
  );
}
