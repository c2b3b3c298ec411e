import type { Brick, Identity } from '../../../core/bricks/numbering.ts';
import { formatBrick } from '../../../core/bricks/stack.ts';
import { useSolved, type Solved } from '../../../workspace/workspace.ts';
import { useBrickView } from './brickView.ts';

// A brick's identity is its position in the input as opened. Its label, colour and selection
// hang on that, so they survive the removal of other bricks.

/** Identities of the bricks disintegrated so far, rising. */
export function removedIn({ document }: Solved<22>): Identity[] {
  return document.provenance.removedItems;
}

export function identityOf(removedBricks: Identity[], brick: Brick): Identity {
  let identity: number = brick;
  for (const removed of removedBricks) if (removed <= identity) identity++;
  return identity;
}

/** The brick's present position in the input, or `null` if it is gone. */
export function brickWith(removedBricks: Identity[], identity: Identity): Brick | null {
  if (removedBricks.includes(identity)) return null;
  return identity - removedBricks.filter((removed) => removed < identity).length;
}

export function selectedIn(solved: Solved<22>, identity: Identity | null): Brick | null {
  const brick = identity === null ? null : brickWith(removedIn(solved), identity);
  return brick !== null && brick < solved.result.stack.count ? brick : null;
}

/** The selected brick, as an index into the shown stack. */
export function useSelectedBrick(): Brick | null {
  const identity = useBrickView((view) => view.selectedBrick);
  return selectedIn(useSolved(22), identity);
}

/** A new line typed above a brick changes its identity. This finds the new one. */
export function identityCarriedOver(
  before: Solved<22>,
  after: Solved<22>,
  identity: Identity | null,
): Identity | null {
  const [was, now] = [before.result.stack, after.result.stack];
  const brick = selectedIn(before, identity);
  const isSameInput = before.document.provenance.id === after.document.provenance.id;
  if (brick === null || !isSameInput) return identity;
  const moved = brick + now.count - was.count;
  const hasMoved =
    moved >= 0 && moved !== brick && formatBrick(now, moved) === formatBrick(was, brick);
  return hasMoved ? identityOf(removedIn(after), moved) : identity;
}
