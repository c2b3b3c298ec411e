import type { Brick, Rank } from '../../../core/bricks/numbering.ts';
import { isEmbedded } from '../../../workspace/links.ts';
import { tell } from '../../../workspace/messages.ts';
import { dayState, getSolved } from '../../../workspace/workspace.ts';
import { revealInGraph } from '../graph/steering.ts';
import { ranksOf } from '../stack/placement.ts';
import { identityOf, removedIn, selectedIn } from './brickIdentity.ts';
import { useBrickView, type BrickView } from './brickView.ts';
import { revealSelected } from './camera.ts';
import { disintegrate } from './edits.ts';
import { showPhase } from './playing.ts';
import { useSite } from './site.ts';

export function selectedBrick(): Brick | null {
  return selectedIn(getSolved(22), useBrickView.getState().selectedBrick);
}

/** The last selection's place in settling order, and the input that it was in. */
let lastSelected: { inputId: string; rank: Rank } | undefined;

function setSelection(brick: Brick | null): void {
  const { document, result } = getSolved(22);
  if (brick !== null)
    lastSelected = { inputId: document.provenance.id, rank: ranksOf(result.stack)[brick] };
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
  // Both has no room for two towers, and no control to leave them.
  if (tab === 'both' && useBrickView.getState().sideBySide) showPhase('after');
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

/** Without a selection it goes on from the last one, which may just have been disintegrated. */
function stepSelection(step: number): void {
  const { document, result } = getSolved(22);
  const { dropOrder } = result.stack;
  const selected = selectedBrick();
  const gap = lastSelected?.inputId === document.provenance.id ? lastSelected.rank : 0;
  const next = selected === null ? gap + Math.min(step, 0) : ranksOf(result.stack)[selected] + step;
  selectBrick(dropOrder.at(next % dropOrder.length) ?? null);
}
