import { create } from 'zustand';
import type { Brick } from '../../../core/bricks/numbering.ts';
import type { Stack } from '../../../core/bricks/stack.ts';
import type { Camera } from '../../../ui/canvas/camera.ts';
import { replay } from '../../../ui/stage/playback.ts';
import type { Angles, Focus } from '../stack/scene.ts';

/** A way to count a chain reaction. */
export type Tally = 'added' | 'above' | 'waves';

/** What the reader has done in the present step. It is also the timeline's clock. */
export interface BrickLessonState {
  time: number | null;
  selected: Brick | null;
  hovered: Brick | null;
  sorts: boolean;
  tally: Tally;
  graphCamera: Camera | null;
  angles: Angles | null;
  /** Where the reader has moved the stack's camera, and which brick the step was about then. */
  pan: { focus: Focus; whileOn: Brick } | null;
}

export const useBrickLesson = create<BrickLessonState>(() => ({
  time: null,
  selected: null,
  hovered: null,
  sorts: true,
  tally: 'added',
  graphCamera: null,
  angles: null,
  pan: null,
}));

export function startWith(state: Partial<BrickLessonState>): void {
  useBrickLesson.setState({ ...useBrickLesson.getInitialState(), ...state });
}

export function select(selected: Brick | null): void {
  useBrickLesson.setState({ selected });
}

export function hover(hovered: Brick | null): void {
  if (hovered !== useBrickLesson.getState().hovered) useBrickLesson.setState({ hovered });
}

export function moveLessonCamera(
  { angles, focus }: { angles?: Angles; focus?: Focus },
  whileOn: Brick,
): void {
  useBrickLesson.setState({ ...(angles && { angles }), ...(focus && { pan: { focus, whileOn } }) });
}

export function switchSort(sorts: boolean): void {
  useBrickLesson.setState({ sorts });
  replay(useBrickLesson);
}

export function chooseTally(tally: Tally): void {
  useBrickLesson.setState({ tally });
}

/** A step first renders with the state of the one before, which may have had more bricks. */
export function brickIn({ count }: Stack, brick: Brick | null): Brick | null {
  return brick !== null && brick < count ? brick : null;
}
