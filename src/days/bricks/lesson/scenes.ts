import type { GraphLayout } from '../../../core/bricks/graphLayout.ts';
import type { Brick } from '../../../core/bricks/numbering.ts';
import { memoLast } from '../../../ui/helpers/memo.ts';
import { stepAt } from '../../../workspace/viewFields.ts';
import { FADED, type Colouring } from '../colouring.ts';
import { ringOn, type GraphScene, type Ring } from '../graph/scene.ts';
import { PAINTS } from '../paints.ts';
import { CLOSE_UP_LEVELS, stackScene, type StackScene } from '../stack/scene.ts';
import { brickIn, type BrickLessonState, type Tally } from './state.ts';
import type { LessonSituation, BrickStep, Tableau } from './step.ts';

/** From here no brick of the small pile hides another. */
const LOW_FRONT = { azimuth: 24, elevation: 20 };

/** A tableau, with all that led to it. */
export type Moment = Omit<BrickLessonState, 'time'> &
  LessonSituation &
  Tableau & { step: BrickStep };

/** Pointing and orbiting keep the tableau, so that the stack is not drawn again for them. */
export function momentsOf(
  step: BrickStep,
  given: Omit<LessonSituation, keyof BrickLessonState>,
): (state: BrickLessonState) => Moment {
  const { specimen } = given;
  const staged = memoLast(
    (position: number | null, selected: Brick | null, sorts: boolean, tally: Tally) => {
      const time = stepAt(position, step.timeline?.(specimen, selected).length ?? 0);
      const situation = { ...given, time, selected, sorts, tally };
      return { ...situation, ...step.tableau(situation), step };
    },
  );
  return (state) => ({
    ...state,
    ...staged(state.time, brickIn(specimen.stack, state.selected), state.sorts, state.tally),
    hovered: brickIn(specimen.stack, state.hovered),
  });
}

function ringsOf({ rings = [], hovered, selected, palette }: Moment): Ring[] {
  return [...rings, ...ringOn(hovered, palette.text), ...ringOn(selected, palette.accent)];
}

/** In a small pile nothing is hidden, so the bricks that step back stay solid, in a dull colour. */
const dulled = memoLast((colouring: Colouring, dull: string): Colouring => ({
  ...colouring,
  colours: [...colouring.colours, dull],
  shadeOf: (brick) =>
    colouring.shadeOf(brick) === FADED ? colouring.colours.length : colouring.shadeOf(brick),
}));

export function stackSceneOf(moment: Moment): StackScene {
  const { step, specimen, placement, colouring, palette, supports, angles, focus, pan } = moment;
  const { stack, letterOf, isSmall } = specimen;
  const height = step.isAirborne ? stack.snapshotHeight : stack.settledHeight + 1;
  const z = Math.max(moment.focusZ ?? stack.settledZ[focus], CLOSE_UP_LEVELS / 3);
  const following = { x: stack.width / 2, y: stack.depth / 2, z, zoom: 1 };
  const isTall = height > CLOSE_UP_LEVELS;
  return stackScene({
    placement,
    colouring: isSmall ? dulled(colouring, PAINTS[palette.scheme].faded) : colouring,
    palette,
    letterOf,
    height,
    marks: ringsOf(moment).filter(({ brick }) => !Number.isNaN(placement.zOf(brick))),
    arrows: supports,
    glass: !isSmall,
    angles: angles ?? (isTall ? null : LOW_FRONT),
    focus: pan && (!isTall || pan.whileOn === focus) ? pan.focus : isTall ? following : null,
  });
}

export function graphSceneOf(moment: Moment, layout: GraphLayout): GraphScene {
  const { specimen, colouring, arrivalOf, arrows, showsFalls } = moment;
  const { stack, labelOf } = specimen;
  const rings = ringsOf(moment).filter(({ brick }) => arrivalOf?.(brick) !== 0);
  return { stack, layout, colouring, labelOf, arrivalOf, arrows, showsFalls, rings };
}
