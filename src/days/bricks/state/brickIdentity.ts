import type { Brick, Identity } from '../../../core/bricks/numbering.ts';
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
