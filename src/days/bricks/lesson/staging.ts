// Pieces that the steps' tableaux share.
import { schemeObservable10 } from 'd3-scale-chromatic';
import type { Brick } from '../../../core/bricks/numbering.ts';
import type { Stack } from '../../../core/bricks/stack.ts';
import { clamp, progress } from '../../../ui/helpers/maths.ts';
import { memoEach } from '../../../ui/helpers/memo.ts';
import { categoriesOf } from '../../../ui/stage/Legend.tsx';
import { formatNumber } from '../../../core/words.ts';
import { FADED, type Colouring } from '../colouring.ts';
import { heightLeft } from '../stack/flight.ts';
import { placedAt, ranksOf, type Placement } from '../stack/placement.ts';
import { supportersOf } from './reasons.ts';
import type { Specimen } from './specimen.ts';
import type { StepTimeline, Tableau } from './step.ts';

/** Each brick in a colour of its own, which needs no legend. */
export const toldApart = memoEach((stack: Stack): Colouring => ({
  colours: [...schemeObservable10],
  legend: { title: '' },
  shadeOf: (brick) => ranksOf(stack)[brick] % schemeObservable10.length,
}));

/** In a crowd, the bricks that still wait in the air fade, so that they do not hide the landing. */
export function waitingFaded({ stack, isSmall }: Specimen, time: number, kept?: Brick): Colouring {
  const colouring = toldApart(stack);
  if (isSmall) return colouring;
  const shows = (brick: Brick): boolean => ranksOf(stack)[brick] < time || brick === kept;
  return { ...colouring, shadeOf: (brick) => (shows(brick) ? colouring.shadeOf(brick) : FADED) };
}

type Category = [label: string, colour: string, includes: (brick: Brick) => boolean];

/** A brick takes the colour of the first category that includes it, or else fades. */
export function categorised(title: string, categories: Category[]): Colouring {
  return {
    ...categoriesOf(
      title,
      Object.fromEntries(categories.map(([label, colour]) => [label, colour])),
    ),
    shadeOf(brick): number {
      const shade = categories.findIndex(([, , includes]) => includes(brick));
      return shade < 0 ? FADED : shade;
    },
  };
}

export const atRest = memoEach((stack: Stack) =>
  placedAt(stack, (brick) => stack.settledZ[brick], 0),
);

/** The height of a brick that falls from `from` to `to` as `share` goes from 0 to 1. */
export function fallen(from: number, to: number, share: number): number {
  return to + heightLeft(from - to, share);
}

/** One brick at a time, as a program moves them, each to its place in `landed`. */
export function dropping(stack: Stack, time: number, landed = stack): Placement {
  const brickRank = ranksOf(landed);
  return placedAt(stack, (brick) =>
    fallen(stack.minZ[brick], landed.settledZ[brick], progress(time - brickRank[brick], 0, 1)),
  );
}

export function describeLanded({ count }: Stack, landed: number): string {
  return `${formatNumber(landed)} of ${formatNumber(count)} landed`;
}

export const SECONDS_A_BRICK = 0.8;

export function dropTimeline({ stack }: Specimen): StepTimeline {
  const describe = (landed: number): string => describeLanded(stack, landed);
  return { length: stack.count, seconds: clamp(stack.count * SECONDS_A_BRICK, 1, 30), describe };
}

/** The brick that is falling, or has just landed. Before the drop, the first. */
export function landingAt({ dropOrder }: Stack, time: number): Brick {
  return dropOrder[Math.max(0, Math.ceil(time) - 1)];
}

/** More arrows than this over the stack hide it. */
const MOST_ARROWS = 40;

/** An arrow up to each of these bricks from each of its supporters. */
export function supportArrows(stack: Stack, bricks: Brick[], colour: string): Tableau['supports'] {
  return bricks
    .slice(0, MOST_ARROWS)
    .flatMap((to) => supportersOf(stack, to).map((from) => ({ from, to, colour })));
}
