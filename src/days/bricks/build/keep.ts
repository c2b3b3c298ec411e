import type { Brick } from '../../../core/bricks/numbering.ts';
import { openText } from '../../../workspace/opening.ts';
import { getSolved } from '../../../workspace/workspace.ts';
import { chainReactionText } from './chainReactionText.ts';

/** Opens the brick's chain reaction as an input of its own. Undo returns to the whole. */
export function keepChainReaction(brick: Brick): void {
  const { stack, brickLines } = getSolved(22).result;
  openText(chainReactionText(stack, brick), {
    name: `Chain reaction of line ${brickLines[brick]}`,
  });
}
