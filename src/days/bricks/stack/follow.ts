import type { Stack } from '../../../core/bricks/stack.ts';
import { useBrickView, type BrickView } from '../state/brickView.ts';
import { dayState, getSolved } from '../../../workspace/workspace.ts';
import { selectedBrick } from '../state/actions.ts';
import { currentFraming, getPictureSize, levelsShown, refocus } from './camera.ts';
import { heightAt, landingHeight, type Moment } from './drop.ts';
import { CLOSE_UP_LEVELS } from './framing.ts';
import { momentOf } from './scene.ts';

// Where the 3D camera goes by itself.

/** Returns from the whole tower or a zoom to the plain close-up, at the selected brick if any. */
export function showCloseUp(): void {
  const { focus } = useBrickView.getState();
  const { width, depth } = getSolved(22).result.stack;
  useBrickView.setState({
    wholeTower: false,
    focus: focus && { x: width / 2, y: depth / 2, z: focus.z, zoom: 1 },
  });
  revealSelected();
}

/** The view that keeps the landing bricks in sight at `time`. */
export function following(stack: Stack, view: BrickView, time: number): BrickView {
  if (!view.followDrop || view.wholeTower || view.sideBySide) return view;
  if (stack.settledHeight <= CLOSE_UP_LEVELS) return view;
  const { x, y, zoom } = currentFraming(view);
  const z = Math.max(landingHeight(stack, time) + 3, CLOSE_UP_LEVELS / 2 / zoom);
  return { ...view, focus: { x, y, z, zoom } };
}

function middleHeight(moment: Moment, rank: number): number {
  const { dropOrder, minZ, maxZ } = moment.stack;
  return heightAt(moment, rank) + (maxZ[dropOrder[rank]] - minZ[dropOrder[rank]] - 1) / 2;
}

function revealRank(rank: number): void {
  const view = useBrickView.getState();
  if (view.wholeTower) return;
  const moment = momentOf(getSolved(22), view);
  const { minX, minY, dropOrder } = moment.stack;
  const framing = currentFraming();
  const z = middleHeight(moment, rank);
  const place = { x: minX[dropOrder[rank]] + 0.5, y: minY[dropOrder[rank]] + 0.5 };
  const { width, height } = getPictureSize();
  const aside =
    Math.hypot(place.x - framing.x, place.y - framing.y) * framing.closeUpUnit * framing.zoom;
  if (framing.zoom > 1 && aside > 0.45 * Math.min(width, height)) refocus({ ...place, z });
  else if (Math.abs(z - framing.z) > 0.4 * levelsShown(framing)) refocus({ z });
}

function selectedRank(): number {
  const selected = selectedBrick();
  return selected === null ? -1 : getSolved(22).result.stack.dropOrder.indexOf(selected);
}

function revealSelected(): void {
  const rank = selectedRank();
  if (rank < 0) return;
  const view = useBrickView.getState();
  const level = Math.ceil(middleHeight(momentOf(getSolved(22), view), rank));
  if (view.cut !== null && view.cut < level) useBrickView.setState({ cut: level });
  revealRank(rank);
}

/** The rank of a brick at about the height `z`. */
function rankNear(moment: Moment, z: number): number {
  let [low, high] = [0, moment.stack.count - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (heightAt(moment, middle) < z) low = middle + 1;
    else high = middle;
  }
  return low;
}

let pointerIsPicking = false;

/** Runs a selection made in the picture, where the brick is in view already. */
export function withoutRevealing(select: () => void): void {
  pointerIsPicking = true;
  select();
  pointerIsPicking = false;
}

// The camera keeps up with a selection made elsewhere, with the drop, and with Before and After.
useBrickView.subscribe((view, before) => {
  const { solved, document } = dayState(22);
  const restored = view.focus !== before.focus || solved?.document !== document;
  if (!solved || restored || solved.result.stack.count === 0) return;
  const { stack } = solved.result;
  if (view.selectedBrick !== before.selectedBrick) {
    if (!pointerIsPicking) revealSelected();
  } else if (view.time !== before.time && view.time) {
    const { focus } = following(stack, view, view.time);
    if (focus !== view.focus) useBrickView.setState({ focus });
  } else if (view.time !== before.time && !before.time) {
    // A brick falls by many close-ups, so the same height would show other bricks.
    const selected = selectedRank();
    const { z } = currentFraming(before);
    const nearGround = z <= levelsShown(currentFraming(before)) / 2;
    revealRank(selected >= 0 ? selected : nearGround ? 0 : rankNear(momentOf(solved, before), z));
  }
});
