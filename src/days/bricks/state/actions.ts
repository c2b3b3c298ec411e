import type { Brick } from '../../../core/bricks/numbering.ts';
import { isEmbedded } from '../../../workspace/links.ts';
import { tell } from '../../../workspace/messages.ts';
import { dayState, getSolved } from '../../../workspace/workspace.ts';
import { revealInGraph } from '../graph/steering.ts';
import { identityOf, removedIn, selectedIn } from './brickIdentity.ts';
import { useBrickView, type BrickView } from './brickView.ts';
import { revealSelected } from './camera.ts';
import { disintegrate } from './edits.ts';
import { useSite } from './site.ts';

export function selectedBrick(): Brick | null {
  return selectedIn(getSolved(22), useBrickView.getState().selectedBrick);
}

function setSelection(brick: Brick | null): void {
  useBrickView.setState({
    selectedBrick: brick === null ? null : identityOf(removedIn(getSolved(22)), brick),
    watching: false,
  });
  if (brick !== null) revealInGraph(brick);
}

/** Selects a brick, and takes the stack's camera to it. */
export function selectBrick(brick: Brick | null): void {
  setSelection(brick);
  revealSelected();
}

/** Picking the selected brick again, or nothing, clears the selection. */
export function pickBrick(brick: Brick | null): void {
  selectBrick(brick === selectedBrick() ? null : brick);
}

/** A brick picked in the stack is in view already, and must stay under the pointer. */
export function pickInStack(brick: Brick | null): void {
  setSelection(brick === selectedBrick() ? null : brick);
}

export function showTab(tab: BrickView['tab']): void {
  useBrickView.setState({ tab, watching: false });
}

/** A selection or a comparison would hide the colours just asked for. */
export function chooseColour(colour: BrickView['colour']): void {
  useBrickView.setState({ colour, selectedBrick: null, findings: null, watching: false });
}

/** The two layouts have nothing in common for the camera to keep. */
export function showDominators(shown: boolean): void {
  useBrickView.setState({ showDominators: shown, graphCamera: null });
}

export function toggleXray(): void {
  useBrickView.setState(({ xray }) => ({ xray: !xray }));
}

export function disintegrateSelected(): void {
  const brick = selectedBrick();
  if (brick === null || isEmbedded || dayState(22).draft) return;
  const line = getSolved(22).result.brickLines[brick];
  useBrickView.setState({ time: null, watching: false });
  tell(`Line ${line} is deleted. The answers are now for the edited input; Undo restores it.`);
  disintegrate(brick);
}

/** The keys that every day 22 view has. Says whether the key was one of them. */
export function handleSelectionKey(key: string): boolean {
  if (key === '[' || key === ']') stepSelection(key === ']' ? 1 : -1);
  else if (key === 'Delete' || key === 'Backspace') disintegrateSelected();
  else if (key === 'Escape') backOut();
  else return false;
  return true;
}

function backOut(): void {
  if (selectedBrick() === null) useSite.setState(null, true);
  else selectBrick(null);
}

function stepSelection(step: number): void {
  const { dropOrder } = getSolved(22).result.stack;
  const rank = dropOrder.indexOf(selectedBrick() ?? -1);
  const next = rank < 0 ? Math.min(step, 0) : (rank + step) % dropOrder.length;
  selectBrick(dropOrder.at(next) ?? null);
}
