import { selectedIn } from '../state/brickIdentity.ts';
import { useBrickView, type BrickView } from '../state/brickView.ts';
import { stepAt } from '../../../workspace/viewFields.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { memoLast } from '../../../ui/memo.ts';
import type { Palette } from '../../../ui/theme/palette.ts';
import type { Point, Size } from '../../../ui/canvas/pen.ts';
import { useCollapse } from '../state/collapse.ts';
import { COLOURING_STORES, colouringOf, type Colouring } from '../colouring.ts';
import { Boxes } from './Boxes.ts';
import { momentAt, type Moment } from './drop.ts';
import { panesOf } from './framing.ts';
import { contains, type Pane } from './pane.ts';

export interface Tower {
  pane: Pane;
  boxes: Boxes;
}

/** All that a picture of the stack shows. */
export interface Scene {
  solved: Solved<22>;
  palette: Palette;
  colouring: Colouring;
  selected: number | null;
  towers: Tower[];
}

/** What `screenScene` reads, besides its arguments. */
export const SCENE_STORES = [useBrickView, useCollapse, ...COLOURING_STORES];

export function momentOf({ result: { stack } }: Solved<22>, view: BrickView): Moment {
  const time = stepAt(view.sideBySide ? null : view.time, stack.count);
  const { collapse, moved } = useCollapse.getState();
  const collapsing = collapse?.stack === stack && time === stack.count;
  return { ...momentAt(stack, time), collapse: collapsing ? { ...collapse, moved } : undefined };
}

/** `spare` boxes are filled anew in place of making more. */
export function sceneOf(
  solved: Solved<22>,
  palette: Palette,
  panes: Pane[],
  spare: Boxes[] = [],
): Scene {
  const colouring = colouringOf(solved, palette);
  return {
    solved,
    palette,
    colouring,
    selected: selectedIn(solved, useBrickView.getState().selectedBrick),
    towers: panes.map((pane, at) => ({
      pane,
      boxes: (spare[at] ??= new Boxes()).collect(pane, colouring),
    })),
  };
}

const screenBoxes: Boxes[] = [];

const latestScene = memoLast(
  (
    solved: Solved<22>,
    palette: Palette,
    width: number,
    height: number,
    view: BrickView,
    ..._alsoRead: unknown[]
  ): Scene => {
    const selected = selectedIn(solved, view.selectedBrick);
    const panes = panesOf(momentOf(solved, view), view, { width, height }, selected);
    return sceneOf(solved, palette, panes, screenBoxes);
  },
);

/** The scene on screen. The three canvases and the pointer share it, so it is built once a change. */
export function screenScene(solved: Solved<22>, palette: Palette, { width, height }: Size): Scene {
  const alsoRead = [useCollapse.getState(), colouringOf(solved, palette)];
  return latestScene(solved, palette, width, height, useBrickView.getState(), ...alsoRead);
}

export function brickAt({ towers }: Scene, at: Point): number | null {
  const tower = towers.find(({ pane }) => contains(pane.box, at));
  return tower ? tower.boxes.pick(tower.pane, at.x, at.y) : null;
}
