import type { Brick } from '../../../core/bricks/numbering.ts';
import { fallsWith, formatBrick, type Stack } from '../../../core/bricks/stack.ts';

/** A brick and all that fall with it, as they lie once settled, lowered until it is on the ground. */
export function chainReactionText(stack: Stack, first: Brick): string {
  const lowering = stack.settledZ[first] - 1;
  let text = '';
  for (let brick = 0; brick < stack.count; brick++) {
    if (brick === first || fallsWith(stack, first, brick))
      text += `${formatBrick(stack, brick, stack.settledZ[brick] - lowering)}\n`;
  }
  return text;
}
