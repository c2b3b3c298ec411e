import { selectBrick, selectedIn } from './brickIdentity.ts';
import { useBrickView } from './brickView.ts';
import { disintegrate } from './edits.ts';
import { getSolved } from '../../../workspace/workspace.ts';

export function selectedBrick(): number | null {
  return selectedIn(getSolved(22), useBrickView.getState().selectedBrick);
}

/** Picking the selected brick again, or nothing, clears the selection. */
export function pickBrick(brick: number | null): void {
  selectBrick(brick === selectedBrick() ? null : brick);
}

export function disintegrateSelected(): void {
  const brick = selectedBrick();
  if (brick === null) return;
  useBrickView.setState({ time: null });
  disintegrate(brick);
}

/** The keys that every day 22 view has. Says whether the key was one of them. */
export function handleSelectionKey(key: string): boolean {
  if (key === '[' || key === ']') stepSelection(key === ']' ? 1 : -1);
  else if (key === 'Delete' || key === 'Backspace') disintegrateSelected();
  else if (key === 'Escape') selectBrick(null);
  else return false;
  return true;
}

function stepSelection(step: number): void {
  const { dropOrder } = getSolved(22).result.stack;
  const rank = dropOrder.indexOf(selectedBrick() ?? -1);
  const next = rank < 0 ? Math.min(step, 0) : (rank + step) % dropOrder.length;
  selectBrick(dropOrder.at(next) ?? null);
}
