import type { Brick, Bricks } from '../../../core/bricks/numbering.ts';
import { settledWithout } from '../../../core/bricks/settledWithout.ts';
import { fallsWith, type Stack } from '../../../core/bricks/stack.ts';
import { clamp, progress } from '../../../ui/helpers/maths.ts';
import { memoEach, memoLast } from '../../../ui/helpers/memo.ts';
import { categoriesOf } from '../../../ui/stage/Legend.tsx';
import type { Palette } from '../../../ui/theme/palette.ts';
import { FADED, type Colouring } from '../colouring.ts';
import { PAINTS, type Paints } from '../paints.ts';
import { landingHeight, type TimelineSpan } from './drop.ts';
import { heightLeft } from './flight.ts';
import { placedAt, type Placement } from './placement.ts';

const SECONDS_IN_FLIGHT = 0.8;
const MOST_SECONDS = 12;
/** The steps before anything moves, in which the brick is seen to have gone, as a share of a flight. */
const PAUSE = 0.25;

/** What follows when one brick is taken out, as a wave up the tower. The input stays as it is. */
export interface ChainReaction extends TimelineSpan {
  stack: Stack;
  removed: Brick;
  /** In settling order, which is also the order in which they go. */
  fallers: Bricks;
  /** For each brick: its place among the fallers or -1, and its lowest z in the end. */
  turnOf: Int32Array;
  endZ: Int32Array;
  farthestFall: number;
  /** How many are in the air at once, and so how many steps a fall takes. */
  inFlight: number;
}

export const chainReactionOf = memoLast((stack: Stack, removed: Brick): ChainReaction => {
  const fallers = stack.dropOrder.filter((brick) => fallsWith(stack, removed, brick));
  const endZ = settledWithout(stack, removed);
  const turnOf = new Int32Array(stack.count).fill(-1);
  let farthestFall = 0;
  fallers.forEach((brick, turn) => {
    turnOf[brick] = turn;
    farthestFall = Math.max(farthestFall, stack.settledZ[brick] - endZ[brick]);
  });
  const seconds = clamp(1.1 * Math.sqrt(fallers.length), 1, MOST_SECONDS);
  const inFlight = Math.max(1, Math.round((fallers.length / seconds) * SECONDS_IN_FLIGHT));
  const length = fallers.length + inFlight - 1;
  return { stack, removed, fallers, turnOf, endZ, farthestFall, inFlight, length, seconds };
});

/** How many have landed by a step of the timeline. */
export function fallenAt({ fallers, inFlight }: ChainReaction, time: number): number {
  return clamp(Math.floor(time) - inFlight + 1, 0, fallers.length);
}

export function chainReactionAt(reaction: ChainReaction, time: number): Placement {
  const { stack, removed, turnOf, endZ, inFlight } = reaction;
  const zOf = (brick: Brick): number => {
    if (brick === removed && time > 0) return NaN;
    const turn = turnOf[brick];
    if (turn < 0) return stack.settledZ[brick];
    const share = progress(time, turn + PAUSE * inFlight, turn + inFlight);
    return endZ[brick] + heightLeft(stack.settledZ[brick] - endZ[brick], share);
  };
  return placedAt(stack, zOf, reaction.farthestFall);
}

/** About where the wave is. */
export function waveHeight({ stack, fallers, inFlight }: ChainReaction, time: number): number {
  return landingHeight(stack, fallers, clamp(time - inFlight / 2, 0, fallers.length));
}

const waveShades = memoEach(({ selected, doomed, wave, fallen }: Paints) =>
  categoriesOf('Chain reaction', {
    Removed: selected,
    'Will fall': doomed,
    Falling: wave,
    Fallen: fallen,
  }),
);

/** The wave is bright, with the bricks still to go above it and the fallen ones below. */
export function waveColouring(reaction: ChainReaction, time: number, palette: Palette): Colouring {
  const { removed, turnOf, inFlight } = reaction;
  return {
    ...waveShades(PAINTS[palette.scheme]),
    picksOut: true,
    glows: [1, 0, 0.62, 0.05],
    shadeOf(brick): number {
      const turn = turnOf[brick];
      if (turn < 0) return brick === removed ? 0 : FADED;
      return time <= turn ? 1 : time < turn + inFlight ? 2 : 3;
    },
  };
}
